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
    paths:
      - chain: the monarchy | - denies voters | a choice of leader | + secures | government by consent
        because: the highest office passes down one family without a ballot
        starts: topic
        ends: good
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
      - chain: the monarchy | + breeds | deference | - stifles | honest criticism
        because: even elected leaders must bow and swear loyalty to one family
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
      - chain: the monarchy | + hides | huge security bills | - strain | police budgets
        because: every royal visit and wedding has to be guarded at public expense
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
      - chain: the monarchy | - blocks | freedom of information | - exposes | abuses of privilege
        because: royal letters and wills are kept sealed for generations
        starts: topic
        ends: bad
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
      - chain: the monarchy | + keeps open | colonial wounds | - sour | relations with former colonies
        because: the same crown once presided over slavery and conquest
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
      - chain: the monarchy | + preserves | royal prerogatives | - bypass | parliament
        because: ministers inherit the old powers of kings to make war and treaties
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
  - id: unfit-heir
    side: for
    label: the lottery of birth
    claim: A hereditary throne can pass to someone unfit who cannot be removed.
    paraphrases:
      - What if Andrew had been born first?
      - We just got lucky with the Queen.
      - You can vote out a bad president but you're stuck with a bad king.
    paths:
      - chain: the monarchy | + risks | an unfit ruler | - damages | the nation's standing
        because: the eldest child inherits whatever his character or ability
        starts: topic
        ends: good
    impact: One bad heir can represent the country for fifty years. There is no interview before and no election after.
    example: Edward VIII visited Hitler within a year of giving up the throne.
    rebuttals:
      - kind: deny
        text: An unfit monarch can be made to go, as Edward VIII was and as Juan Carlos was in Spain. Parliament controls the succession.
      - kind: turn
        text: Elections produce unfit leaders too, and hand them a mandate. A foolish king with no power does less harm than a foolish president with some.
    defence: Those kings had to agree to go, and each departure was a national crisis. A sound system has a way to remove someone who refuses.
    question: What is your plan for the day when the eldest child is the worst of the family?
  - id: gilded-cage
    side: for
    label: a cage for royal children
    claim: The monarchy denies royal children a free and private life.
    paraphrases:
      - It's cruel to the royals themselves.
      - Look what it did to Diana and Harry.
      - A baby has its job and religion picked before it can talk.
    paths:
      - chain: the monarchy | + invites | relentless press intrusion | - ruins | royal childhoods
        because: an heir is public property from the day of birth
        starts: topic
        ends: good
    impact: A politician chooses public life and can leave it. We conscript a baby, and then watch it grow up for our entertainment.
    rebuttals:
      - kind: deny
        text: A royal who wants out can leave, and several have. Those who stay have chosen the duty as adults.
      - kind: shrink
        text: Royal children have every comfort and the best education in the land. If the press hounds them, restrain the press.
    defence: Leaving means losing your home and your family in front of the whole world. And by then the childhood has already been spent.
    question: Would you accept any other job being assigned to a child at birth?
  - id: one-faith
    side: for
    label: one faith on the throne
    claim: A crown tied to one religion cannot represent a diverse country.
    principle: tradition/second
    paraphrases:
      - The King is head of the Church of England.
      - A Catholic or a Muslim can never be head of state.
      - Church and state should be separate.
    paths:
      - chain: the monarchy | + entrenches | a state religion | - undermines | equal citizenship
        because: the sovereign must belong to one church and swear to uphold it
        starts: topic
        ends: good
    impact: Every citizen of another faith, or of none, learns that the highest office belongs to somebody else's church.
    example: The British monarch must by law be a Protestant.
    rebuttals:
      - kind: shrink
        text: The link with a church can be cut while the crown stays. Sweden separated church and state and kept its king.
      - kind: turn
        text: Many religious minorities value a monarch who takes faith seriously and speaks up for theirs. Secular republics have often been harder on them.
    defence: Sweden's king must still be a Lutheran. While the office belongs to one family, it will carry that family's faith and nobody else's.
    question: Why should the head of a country of many faiths be required to hold one of them?
  - id: above-law
    side: for
    label: above the law
    claim: The monarchy puts one family beyond the laws that bind everyone else.
    paraphrases:
      - The King can't be prosecuted.
      - They pay no inheritance tax on the royal fortune.
      - They get themselves exempted from laws that apply to the rest of us.
    paths:
      - chain: the monarchy | + creates | legal exemptions | - undermine | equality before the law
        because: prosecutions and taxes are carried out in the sovereign's own name
        starts: topic
        ends: good
    impact: A nurse's family pays what it owes and answers to the courts. The family that is meant to set the example is excused.
    example: The British sovereign cannot be prosecuted, and pays no inheritance tax on what passes from the last one.
    rebuttals:
      - kind: shrink
        text: Immunity covers the sovereign alone, and most presidents have it too. Princess Anne was convicted in an ordinary court.
      - kind: deny
        text: Royal exemptions exist only because Parliament allows them. It can end any of them tomorrow without ending the monarchy.
    defence: A president's immunity belongs to a term of office, and France has convicted former presidents. A king's lasts until he dies, and then passes to his son.
    question: Why should anyone be born with a right not to be prosecuted?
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
      - chain: the monarchy | + encourages | patriotism without party | - softens | political division
        because: people can love the country while loathing its government
        starts: topic
        ends: bad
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
      - chain: the monarchy | + ensures | smooth successions | + preserve | political stability
        because: everyone knows the next head of state decades in advance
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
      - chain: the monarchy | + stages | weddings and coronations | + boost | hotels and shops
        because: a living royal family keeps producing events that the world watches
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
      - chain: the monarchy | + sustains | ancient ceremonies | + enrich | national identity
        because: palaces and regalia are still used for their original purpose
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
      - chain: the monarchy | + builds | lasting ties abroad | + open doors for | exporters
        because: one sovereign deals with the same foreign leaders for decades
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
      - chain: abolishing the monarchy | + forces | a bitter referendum | - damages | national unity
        because: voters must take sides on who they are as a people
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
  - id: charity
    side: against
    label: royal patronage
    claim: Royal patronage brings money and attention to good causes.
    paraphrases:
      - The royals support thousands of charities.
      - Look at the Prince's Trust and the Duke of Edinburgh's Award.
      - Diana changed how people saw AIDS.
    paths:
      - chain: the monarchy | + attracts | publicity for charities | + brings in | donors and volunteers
        because: cameras follow a royal visitor into any hospice or shelter
        starts: topic
        ends: good
    impact: A small hospice wins no votes and has no celebrity friends. A royal patron keeps turning up for forty years.
    example: The Duke of Edinburgh's Award has involved young people in many countries for generations.
    rebuttals:
      - kind: deny
        text: Most charities with a royal patron rarely see one, and raise no more for having the name. The staff and the volunteers do the work.
      - kind: shrink
        text: Good works need no crown, as plenty of actors and former presidents show. The family would be free to carry on as private citizens.
    defence: Celebrities fade, and politicians put off half the donors. Only the crown offers attention that lasts for decades and offends nobody.
    question: Who else will open a village hospice on a wet Tuesday, and come back every year?
  - id: popular-will
    side: against
    label: what the people want
    claim: Most people want to keep the monarchy.
    principle: conservatism/first
    paraphrases:
      - Polls always show a majority for the royals.
      - Millions queued and watched when the Queen died.
      - It's undemocratic to abolish something the public loves.
    paths:
      - chain: abolishing the monarchy | - overrides | the public's wishes | + underpin | democratic legitimacy
        because: most voters have steadily preferred a crown to a president
        starts: motion
        ends: good
    impact: Millions would lose something that they love, to satisfy a theory of democracy that they have heard and rejected.
    example: Australians voted to keep the monarchy when a republic was put to a referendum.
    rebuttals:
      - kind: deny
        text: Affection for one monarch is not consent to all her descendants. Support is weakest among the young, and most countries with a crown never ask.
      - kind: turn
        text: If the king is so popular, he can stand for election and win. A republic lets the people have him, and lets them change their minds.
    defence: Any party may campaign for a republic, and the voters may elect it. The big ones do not try, because they know the answer.
    question: How is it democratic to take away a head of state whom most people want?
  - id: president-worse
    side: against
    label: another politician
    claim: An elected president would be one more divisive politician.
    principle: conservatism/first
    paraphrases:
      - Do you really want President Blair or President Trump?
      - The job would go to some party hack with rich donors.
      - A president with a mandate would clash with the prime minister.
    paths:
      - chain: abolishing the monarchy | + creates | a rival mandate | - destabilises | parliamentary government
        because: an elected president can claim to speak for the people too
        starts: motion
        ends: good
    impact: The office would go to someone who wanted it badly and owed favours for it. Half the country would have voted against its own symbol.
    example: Turkey's presidency was largely ceremonial, until its first directly elected holder made it the centre of power.
    rebuttals:
      - kind: deny
        text: Ireland and Germany have presidents with few powers, and they are widely respected. A written job description keeps the office out of daily politics.
      - kind: outweigh
        text: A disappointing president is gone in a few years. I would take that risk over a head of state whom nobody chose and nobody can dismiss.
    defence: Rules on paper last until an ambitious president tests them with millions of votes behind him. A king can never make that claim.
    question: Which living politician would the whole country be glad to see on its banknotes?
  - id: crisis
    side: against
    label: a voice in a crisis
    claim: In a national emergency a monarch can rally people as no politician can.
    paraphrases:
      - The King of Spain stopped a coup.
      - Remember the Queen's speech during Covid.
      - The royals stayed in London through the Blitz.
    paths:
      - chain: the monarchy | + sustains | morale in a crisis | + strengthens | national resilience
        because: a familiar voice can ask for sacrifice without seeking votes
        starts: topic
        ends: good
    impact: On a country's worst day, the government may be discredited or even captive. Someone must be left whom everybody will listen to.
    example: King Juan Carlos faced down an attempted military coup in Spain.
    rebuttals:
      - kind: deny
        text: Kings fail in a crisis as often as they shine. Italy's king handed power to Mussolini, and that is why Italy is a republic.
      - kind: shrink
        text: Elected leaders rally nations too, as Churchill and Zelensky did. People gather round whoever holds the office and shows courage.
    defence: An elected leader may rise to the moment, or may be the cause of it. A crown gives the country a second voice when the first has failed.
    question: Who speaks for the nation when the prime minister is the crisis?
  - id: irish-model
    side: for
    answer_only: true
    label: a ceremonial president
    claim: An elected ceremonial president could do the same job.
    paraphrases:
      - Ireland's president is loved and has almost no power.
      - I'm proposing the German model and not the American one.
      - A republic can have a unifying figurehead too.
    rebuttals:
      - text: Those presidents are mostly former politicians, picked by parties and little known abroad. You would rewrite the constitution to get the same job done by someone with a side.
  - id: versailles
    side: for
    answer_only: true
    label: palaces without royals
    claim: Tourists would come without a royal family.
    paraphrases:
      - Versailles gets more visitors than Buckingham Palace.
      - Nobody actually gets to meet the King.
      - We could open the palaces all year.
    rebuttals:
      - text: Many countries have an empty palace, and very few have a living court. No museum gets the whole world watching a wedding, and that attention sells the entire country.
  - id: crown-estate
    side: for
    answer_only: true
    label: who owns the estates
    claim: The royal estates belong to the nation and would earn money anyway.
    paraphrases:
      - The Crown Estate isn't their private property.
      - The duchy profits should go to the Treasury.
      - They don't pay for themselves, that land is ours.
    rebuttals:
      - text: The Crown Estate's profits already go to the public, so abolition gains you little there beyond years of lawsuits over the rest. The palaces must still be repaired, and a president must still be paid and guarded.
  - id: scandals
    side: for
    answer_only: true
    label: royal scandals
    claim: Royal scandals disgrace the country.
    paraphrases:
      - Prince Andrew was friends with Epstein.
      - The family is a soap opera and no role model.
      - Spain's old king left the country over his finances.
    rebuttals:
      - text: Disgraced royals have lost their roles, and the institution carried on. Presidents have scandals too, and nobody concludes that the republic must be abolished.
  - id: young-people
    side: for
    answer_only: true
    label: fading support
    claim: Support for the monarchy is fading with each generation.
    paraphrases:
      - Young people don't care about the royals.
      - People loved the Queen and not the institution.
      - Its popularity is just propaganda and habit.
    rebuttals:
      - text: The young have long been cooler about the crown, and many warm to it with age. If a majority ever wants a republic it can vote for one, so there is no need to act ahead of it.
  - id: barbados
    side: for
    answer_only: true
    label: peaceful transitions
    claim: Other countries have become republics without any turmoil.
    paraphrases:
      - Barbados did it overnight.
      - Most of the Commonwealth has already dropped the Crown.
      - We'd just hold a referendum and pass a law.
    rebuttals:
      - text: Barbados had a local governor-general, and changed her title. In the crown's home country the courts, the church and the forces all hang from it, and every one would be fought over.
  - id: pointless
    side: for
    answer_only: true
    label: a job with no purpose
    claim: A monarch with no real power serves no purpose.
    paraphrases:
      - They just wave and cut ribbons.
      - What do the royals actually do?
      - Either they have power and it's undemocratic or they don't and it's pointless.
    rebuttals:
      - text: Having no power is the job. The monarch takes the salutes and the reverence, so that those who do hold power are treated as mere employees.
  - id: out-of-touch
    side: for
    answer_only: true
    label: palaces and food banks
    claim: Royal luxury is an insult to people who are struggling.
    paraphrases:
      - A gold coach while families use food banks.
      - A billionaire in a palace can't represent me.
      - They've never had to pay a bill in their lives.
    rebuttals:
      - text: Share out the whole royal budget, and each of us gets about the price of a coffee. Republics have palaces and poverty too, and some of the most equal countries in the world have kings.
  - id: not-neutral
    side: for
    answer_only: true
    label: royal meddling
    claim: Royals are not really politically neutral.
    paraphrases:
      - Charles sent the black spider memos to ministers.
      - The Queen vetted laws that affected her wealth.
      - The Crown's representative sacked Australia's prime minister.
    rebuttals:
      - text: Such episodes are famous because they are so rare, and elected politicians could overrule the palace whenever they chose. A president would take sides as a matter of course, with votes to back him.
  - id: rich-first
    side: for
    answer_only: true
    label: stable for other reasons
    claim: Stable countries keep their monarchs, and the monarchs do not cause the stability.
    paraphrases:
      - Finland and Switzerland do fine without a king.
      - Scandinavia is successful because of its welfare state.
      - Italy's king didn't stop Mussolini.
    rebuttals:
      - text: A crown is no guarantee, and a republic can thrive. But in Spain and Japan it carried traditionalists peacefully into democracy, and I would not pull a beam from a sound house to see whether it mattered.
  - id: tradition-no-reason
    side: for
    answer_only: true
    label: tradition is no reason
    claim: Being old does not make the monarchy right.
    paraphrases:
      - Slavery was a tradition too.
      - It's a medieval leftover in the twenty-first century.
      - Nobody designing a country today would invent a king.
    rebuttals:
      - text: We ended the traditions that had victims, and tamed this one until it had none. Few things that people love would be designed from scratch, and having worked for centuries is evidence of a kind.
  - id: silenced
    side: for
    answer_only: true
    label: arrests for dissent
    claim: Monarchies punish people for criticising the crown.
    paraphrases:
      - Protesters were arrested at the coronation.
      - In Thailand you go to prison for insulting the king.
      - MPs can't take their seats without swearing loyalty.
    rebuttals:
      - text: Heavy-handed policing and insult laws are wrong, and republics such as Turkey have them too. Repeal them and change the oath, since none of that requires removing the crown.
  - id: pays-its-way
    side: against
    answer_only: true
    label: value for money
    claim: The monarchy brings in more money than it costs.
    paraphrases:
      - The Crown Estate pays far more to the Treasury than the Sovereign Grant.
      - It's only about a pound or two per person.
      - A president would cost just as much.
    rebuttals:
      - text: The Crown Estate would earn the same rent in a republic, and the official bill leaves out security. Ireland keeps one president for a small part of what a whole dynasty costs.
  - id: only-ceremonial
    side: against
    answer_only: true
    label: a harmless figurehead
    claim: A ceremonial monarch does no harm to democracy.
    paraphrases:
      - The King has no real power.
      - Parliament makes the laws anyway.
      - Royal assent hasn't been refused for centuries.
    rebuttals:
      - text: A weekly private meeting with the prime minister and a look at bills that touch your fortune are real influence. And if the role is only a symbol, it symbolises that some are born above others.
  - id: nordic
    side: against
    answer_only: true
    label: successful monarchies
    claim: Many of the world's best democracies are monarchies.
    paraphrases:
      - Look at Norway, Sweden and Denmark.
      - Japan and the Netherlands are stable and free.
      - Constitutional monarchies top all the happiness rankings.
    rebuttals:
      - text: Those countries became free by taking power away from their kings. Finland and Iceland do just as well with presidents, so the crown is plainly not the ingredient.
  - id: slim-down
    side: against
    answer_only: true
    label: a slimmer monarchy
    claim: The monarchy can be reformed without being abolished.
    paraphrases:
      - Slim it down and make them pay tax.
      - Cut off the minor royals.
      - We could have a bicycling monarchy like the Dutch.
    rebuttals:
      - text: A cheaper king is still chosen by birth and can never be voted out. The one reform that I need is an election, and a monarchy cannot survive that one.
  - id: trained
    side: against
    answer_only: true
    label: trained from birth
    claim: A monarch is prepared from birth for a life of service.
    paraphrases:
      - The Queen gave seventy years of duty.
      - They have more experience than any prime minister.
      - A king thinks in generations and not election cycles.
    rebuttals:
      - text: Training cannot supply character, as the same nursery has produced both the dutiful and the disgraced. We would not accept a hereditary judge or surgeon, however early the lessons began.
  - id: commonwealth
    side: against
    answer_only: true
    label: the Commonwealth
    claim: The monarchy holds the Commonwealth together.
    paraphrases:
      - The King is head of state in Canada and Australia too.
      - We'd lose our ties with dozens of countries.
      - What happens to the other realms?
    rebuttals:
      - text: Most members of the Commonwealth are republics already, and India has been one for generations. Those ties rest on language, trade and family, and each realm can choose its own head of state.
  - id: bigger-problems
    side: against
    answer_only: true
    label: more urgent problems
    claim: Abolishing the monarchy would not improve anybody's life.
    paraphrases:
      - If it ain't broke don't fix it.
      - We have bigger problems like the NHS and housing.
      - Getting rid of the King won't feed one child.
    rebuttals:
      - text: A country can mend its hospitals and its constitution in the same decade. Every extension of the vote was called a distraction too, and who holds the highest office is no small matter.
  - id: revolutions
    side: against
    answer_only: true
    label: what followed fallen kings
    claim: Countries that overthrew their monarchs often got tyrants instead.
    paraphrases:
      - France got the Terror and Russia got Stalin.
      - We tried a republic under Cromwell.
      - Look at Iran after the Shah.
    rebuttals:
      - text: Those were violent revolutions against kings who really ruled. I am proposing a vote in a settled democracy, which is how Barbados and Malta became republics.
  - id: republics-unequal
    side: against
    answer_only: true
    label: inequality in republics
    claim: Republics have just as much inherited privilege.
    paraphrases:
      - America has the Kennedys and the Bushes.
      - France still has a snobbish elite.
      - Class won't vanish because the King does.
    rebuttals:
      - text: A president's son still has to win an election, and often loses. We can hardly fight inherited advantage elsewhere while we honour it at the very top of the state.
  - id: joy
    side: against
    answer_only: true
    label: pageantry and pleasure
    claim: Royal occasions give people joy and bring them together.
    paraphrases:
      - Everyone loves a royal wedding.
      - The jubilee street parties were wonderful.
      - Life would be greyer without the pomp and ceremony.
    rebuttals:
      - text: France has Bastille Day and America has the Fourth of July, with parades and parties to match. We can keep the bands and the bunting, and celebrate ourselves.
  - id: unelected-others
    side: against
    answer_only: true
    label: other unelected offices
    claim: Many legitimate offices are not elected.
    paraphrases:
      - We don't vote for judges either.
      - Not everything has to be democratic.
      - Parliament could remove the King so he reigns by consent.
    rebuttals:
      - text: A judge is chosen on merit, from a field open to all, and can be dismissed. The throne is open to one family, and never having been asked is not the same as consenting.
  - id: forces-oath
    side: against
    answer_only: true
    label: the soldiers' oath
    claim: The armed forces are safer swearing loyalty to a crown than to a politician.
    paraphrases:
      - Soldiers fight for King and country.
      - The King could sack a would-be dictator.
      - It's the power he denies to others that matters.
    rebuttals:
      - text: Soldiers can swear to a constitution, as they do in Germany. An oath to one man is only as good as that man, and kings have signed whatever a strongman put before them.
