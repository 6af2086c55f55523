format: 1
id: statues
motion: We should remove statues of controversial historical figures
topic_side: against
same:
  - We should take down statues of controversial historical figures
  - We should remove controversial statues
  - We should take down controversial monuments
  - We should remove monuments to controversial historical figures
  - We should remove statues of problematic historical figures
  - We should remove offensive statues
  - We should remove statues of slave traders and colonialists
  - Statues of controversial historical figures do more harm than good
  - We oppose statues of controversial historical figures
  - We support the removal of controversial statues
opposite:
  - We should keep statues of controversial historical figures
  - We should preserve controversial monuments
  - We oppose the removal of controversial statues
  - We regret the removal of statues of controversial historical figures
author: model-written
points:
  - id: honour
    side: for
    label: who deserves a pedestal
    claim: A statue is an honour that people who committed atrocities do not deserve.
    paraphrases:
      - We shouldn't glorify slave traders and racists.
      - Putting someone on a pedestal says that we admire them.
      - Monuments celebrate people, they don't just record them.
      - These men did terrible things and we treat them as heroes.
    paths:
      - chain: monuments to oppressors | + glorify | cruelty | - corrupts | public morals
        because: a pedestal tells every passer-by that this life is worth copying
        starts: topic
        ends: good
    impact: Every day that we clean and floodlight that figure, we repeat the verdict that his victims mattered less than his success.
    rebuttals:
      - kind: deny
        text: An old statue tells you whom a past generation admired. Nobody walks by a Roman emperor and concludes that the council approves of slavery.
      - kind: shrink
        text: Most of these statues honour one achievement, such as winning a war or founding a college. We can be grateful for that without praising the whole life.
    defence: The Romans have no part in our present quarrels. When the wrong still shapes people's lives, keeping its author in the place of honour is a choice that we are making now.
    question: Is there anything a person could have done that would make you take his statue down?
  - id: daily-insult
    side: for
    label: the victims' descendants
    claim: These statues tell the descendants of victims that they do not belong.
    principle: past-wrongs/first
    paraphrases:
      - It hurts to walk past the man who enslaved your ancestors.
      - They are offensive to minorities.
      - Public spaces should welcome everyone.
      - These monuments are a painful reminder of oppression.
    paths:
      - chain: monuments to oppressors | - erode | a sense of belonging | + sustains | civic life
        because: people must pass their ancestors' tormentors on the way to work
        starts: topic
        ends: good
      - chain: monuments to oppressors | + cause | daily humiliation | - damages | pupils' confidence
        because: some children must enter school beneath a man who enslaved their ancestors
        starts: topic
        ends: good
    impact: You can put down a book that insults you. You cannot avoid the front of your own school or courthouse, and your taxes pay for its upkeep.
    rebuttals:
      - kind: deny
        text: The descendants of victims do not hold one opinion. Some want the statue left exactly where it is, so that the town can never pretend it did not happen.
      - kind: outweigh
        text: The hurt that a statue causes can be real, but one people's hero is very often another's conqueror. A shared city asks all of us to live beside memorials that we dislike.
    defence: Nobody has to agree on everything for an insult to be real. Disliking a man's politics is very different from knowing that he would have sold you.
    question: What would you tell a child who asks why her town honours a man who owned people like her?
  - id: propaganda
    side: for
    label: a flattering false history
    claim: Heroic statues spread a false version of history.
    principle: truth/second
    paraphrases:
      - These monuments whitewash the past.
      - Many were put up long afterwards as propaganda.
      - The plaque calls him a benefactor and never mentions the slaves.
      - They tell only the oppressor's side of the story.
    paths:
      - chain: heroic statues | + spread | national myths | - obstruct | historical understanding
        because: admirers paid the sculptor and left the victims out
        starts: topic
        ends: good
      - chain: heroic statues | - conceal | the victims' story | + prompts | an honest reckoning
        because: the inscription praises the generosity and never says where the money came from
        starts: topic
        ends: good
    impact: A country that remembers only the noble pose cannot understand why some of its people are still poor, or still angry.
    example: Many Confederate monuments were put up decades after the American Civil War, in the era of segregation.
    rebuttals:
      - kind: turn
        text: A flattering statue is the best evidence of how a society lied to itself. Clear it away and the town looks more innocent than it ever was.
      - kind: shrink
        text: Nobody takes their history from a bronze pose alone. Schools, books and films supply what the sculptor left out.
    defence: Passers-by do not study a monument as evidence. They take the message that it was built to send, which is that this was a great man.
    question: What could anyone learn about a man's victims by looking at his statue?
  - id: museums
    side: for
    label: moving statues to museums
    claim: Controversial statues teach more in a museum than in a public square.
    paraphrases:
      - Put them in museums where they can be explained.
      - Taking a statue down doesn't erase history.
      - We can learn about these people from books and exhibitions.
      - Curators can give the full story that a plinth never does.
    paths:
      - chain: moving statues to museums | + provides | historical context | + deepens | historical understanding
        because: curators can set the victims' testimony beside the bronze
        starts: motion
        ends: good
      - chain: moving statues to museums | + encourages | critical study | - dispels | national myths
        because: visitors meet the figure at eye level as a piece of evidence
        starts: motion
        ends: bad
    impact: The object survives and schoolchildren get the whole story. All that is lost is the applause.
    example: Budapest moved its communist statues to Memento Park, where people still go to see them.
    rebuttals:
      - kind: deny
        text: Museums have little room or money for huge, unwanted bronzes. Many removed statues end up in a council shed, where they teach nobody.
      - kind: turn
        text: A museum reaches the people who already care about history. The square puts it in front of everyone who would never go inside.
    defence: These statues stood in full view for generations while few people learned what the men had done. One honest exhibition can do what all those years did not.
    question: Has Hungary forgotten communism because the statues were moved?
  - id: rallying-point
    side: for
    label: shrines for extremists
    claim: Monuments to racists become rallying points for extremists today.
    paraphrases:
      - White supremacists gather around these statues.
      - Keeping them up emboldens bigots.
      - They have become shrines for hate groups.
      - They make racism look respectable.
    paths:
      - chain: monuments to racists | + embolden | extremists | - endanger | public safety
        because: a place of honour suggests that racism is still respectable
        starts: topic
        ends: good
      - chain: monuments to racists | + attract | hate rallies | - frighten | local families
        because: a movement needs a shrine at which to gather
        starts: topic
        ends: good
    impact: The people who live near that square are the ones who have to keep their children indoors when the marchers come.
    example: White supremacists marched in Charlottesville in defence of a statue of Robert E. Lee.
    rebuttals:
      - kind: turn
        text: Extremists usually ignore a statue until somebody proposes to remove it. The removal gives them a grievance, and a crowd of ordinary objectors to recruit from.
      - kind: shrink
        text: Only a handful of monuments ever draw a hateful crowd. Take those away and the same people will meet under a flag or online.
    defence: They march because they know what that monument says for them. Removal brings one angry weekend, while keeping it gives them a shrine for good.
    question: If these statues are only heritage, why do white supremacists care so much about them?
  - id: our-turn
    side: for
    label: choosing our own heroes
    claim: Each generation has the right to choose whom its public spaces celebrate.
    principle: tradition/second
    paraphrases:
      - Our monuments should reflect the values we hold today.
      - Replace them with people we can all be proud of.
      - Make room for the women and reformers who were overlooked.
      - Cities have always changed their statues as society moves on.
    paths:
      - chain: removing statues | + renews | public spaces | + build | civic pride
        because: living residents get to choose who stands for their town
        starts: motion
        ends: good
    impact: The best sites in town were filled when most people had no vote. Until some are freed, those who fought for everyone else get the side streets.
    example: New Yorkers pulled down their statue of George III after the Declaration of Independence.
    rebuttals:
      - kind: deny
        text: We can celebrate new heroes without evicting the old ones. No city has run out of places to put a statue.
      - kind: outweigh
        text: A square belongs to those who come after us as well. If every generation clears it to suit itself, nobody inherits anything older than their parents' opinions.
    defence: There is only one spot in front of the town hall, and it says who matters most. Those who filled it had their turn, and they did not buy it for eternity.
    question: Why should a committee of long-dead donors have more say over a square than the people who live there?
  - id: new-heroes
    side: for
    label: room for other heroes
    claim: Removing these statues makes room for people whom history overlooked.
    principle: tradition/second
    paraphrases:
      - There are hardly any statues of women.
      - Put up abolitionists instead of slave traders.
      - Kids need heroes who look like them.
    paths:
      - chain: removing statues | + makes room for | overlooked heroes | + inspire | young people
        because: a town has only a few places of real honour
        starts: motion
        ends: good
    impact: A child can walk through her whole city and conclude that nobody like her ever did anything worth remembering.
    example: Virginia took its statue of Robert E. Lee out of the United States Capitol and chose the civil rights campaigner Barbara Johns to replace him.
    rebuttals:
      - kind: deny
        text: No city has run out of places to put a statue. We can honour new people tomorrow without taking anybody down.
      - kind: turn
        text: Tie each new hero to the removal of an old one, and half the town resents her from the day of the unveiling. She deserves a plinth of her own.
    defence: There is only one spot outside the town hall. Leaving the slaver there and putting his victims in a side street tells everyone who ranks higher.
    question: Is there really nobody in this city's history who deserves that plinth more?
  - id: built-to-intimidate
    side: for
    label: why they were put up
    claim: Many of these statues were put up to assert power over the oppressed.
    principle: truth/second
    paraphrases:
      - Confederate monuments went up in the Jim Crow era.
      - They were built decades later to intimidate.
      - Colonial statues were there to show who was boss.
    paths:
      - chain: monuments to oppressors | + carry | a message of domination | - undermines | equal citizenship
        because: many were placed outside courts to show who was in charge
        starts: topic
        ends: good
    impact: Someone who comes to that courthouse for justice still walks under the warning that was meant for her grandparents.
    example: Most Confederate monuments went up decades after the Civil War, in the era of segregation.
    rebuttals:
      - kind: shrink
        text: That is true of some monuments, but many were raised by grieving families or grateful towns. One ugly campaign cannot condemn every disputed statue.
      - kind: deny
        text: A statue's meaning is not fixed by the people who paid for it. A monument to a defeated cause now shows mainly that it was defeated.
    defence: The message has not faded for those at whom it was aimed. Keeping it polished at public expense sends it again.
    question: If a monument was built to frighten your neighbours, what are you preserving by keeping it?
  - id: lawful-route
    side: for
    label: an orderly removal
    claim: Removing statues lawfully prevents crowds from tearing them down.
    paraphrases:
      - Bristol ignored petitions for years and look what happened.
      - Better a crane than a riot.
      - Otherwise police have to guard them for ever.
    paths:
      - chain: removing statues | - prevents | repeated street clashes | - endanger | public safety
        because: protesters and defenders no longer have a monument to fight over
        starts: motion
        ends: good
    impact: Toppled bronze can kill someone, and guarding it takes officers from real work. A council can settle the matter in one quiet morning.
    example: Protesters threw Edward Colston's statue into Bristol harbour after years of fruitless argument about it.
    rebuttals:
      - kind: turn
        text: Taking a statue down because it might be attacked rewards the attackers. Every group learns that a rope works faster than a vote.
      - kind: deny
        text: Removals have set off some of the worst clashes of all. The violence at Charlottesville began as a rally against taking a statue down.
    defence: People reach for ropes when the petitions go nowhere. A removal causes one angry week, and the statue causes another every year.
    question: What should residents do when they have asked politely for decades?
  - id: reckoning
    side: for
    label: a first act of repair
    claim: Removing statues shows that a society has really rejected past wrongs.
    principle: past-wrongs/first
    paraphrases:
      - You can't apologise for slavery and keep the slaver on a pedestal.
      - Symbols matter and it starts the healing.
      - It's the first step to real change.
    paths:
      - chain: removing statues | + signals | real remorse | + builds | trust between communities
        because: giving up an old hero costs more than issuing an apology
        starts: motion
        ends: good
    impact: People are asked to trust councils and universities that once wronged their families. It helps to see those bodies give something up.
    example: Statues of Lenin came down across Eastern Europe after the fall of communism.
    rebuttals:
      - kind: deny
        text: Remorse has to be shared in order to heal anything. A removal that half the town opposes leaves people further apart than before.
      - kind: turn
        text: Taking down a statue lets an institution look clean while it keeps the money. The embarrassing figure at the door was what kept the debt in view.
    defence: Every step towards equality was opposed by a good part of the town. Very few of them ask for the old symbols back afterwards.
    question: How sincere is an apology made in the shadow of a monument to the man who did it?
  - id: erasing-history
    side: against
    label: erasing history
    claim: Removing statues hides a past that we need to remember.
    paraphrases:
      - You can't erase history just because it is uncomfortable.
      - If we forget our mistakes we will repeat them.
      - Monuments remind us of what happened, good and bad.
      - Taking them down sanitises our streets.
    paths:
      - chain: removing statues | - weakens | public memory | - guards against | complacency
        because: nobody asks questions about a figure who is no longer there
        starts: motion
        ends: bad
      - chain: removing statues | - hides | evidence of past attitudes | + teaches | humility
        because: nothing is left to show whom respectable people once admired
        starts: motion
        ends: good
    impact: The town keeps the fine buildings that the cruelty paid for, and loses the one thing that made a child ask where the money came from.
    rebuttals:
      - kind: deny
        text: We remember the past through schools, archives and memorials to its victims. Germany has no public monuments to Hitler, and it has not forgotten him.
      - kind: turn
        text: Removing a statue makes people learn its story. Far more people knew about Edward Colston's slave trading after he fell than while he stood.
    defence: A removal makes the news for a week, and then there is a patch of paving. A standing statue puts the question to every new generation.
    question: Who will ask about that man once there is nothing there to point at?
  - id: their-times
    side: against
    label: judging by today's standards
    claim: It is unfair to judge historical figures by the standards of today.
    paraphrases:
      - They were products of their time.
      - Nearly everybody held those views back then.
      - We honour them for their achievements and not their flaws.
      - Nobody is perfect, and the future will condemn us too.
    paths:
      - chain: removing statues | + encourages | moral smugness | - blocks | historical understanding
        because: we condemn the dead without asking what we would have believed
        starts: motion
        ends: good
    impact: A person who rose above their age in one great respect is dismissed for sharing its faults in another. We lose the lesson that flawed people can do great good.
    rebuttals:
      - kind: deny
        text: Slavery and massacre were condemned at the time, above all by the people who suffered them. You are counting only the standards of those who profited.
      - kind: shrink
        text: His times may excuse a man from some blame. They do not entitle him to the best spot in town for ever.
    defence: The few who saw further were remarkable because they were so rare. Most of us, raised in that world, would have believed what our neighbours did.
    question: Which of our own heroes would keep a plinth if judged by the morals of two centuries from now?
  - id: no-line
    side: against
    label: where removal stops
    claim: Once controversy is enough to topple a statue, no monument is safe.
    paraphrases:
      - Where do you draw the line?
      - Next it will be Churchill, Washington and Gandhi.
      - Every great figure offends somebody.
      - It is a slippery slope that ends with empty plinths.
    paths:
      - chain: removing statues | + encourages | campaigns against other monuments | - endanger | cultural heritage
        because: each success sets a precedent for the next complaint
        starts: motion
        ends: good
      - chain: removing statues | + invites | political retaliation | - erodes | shared national symbols
        because: each new government can purge the heroes of the last
        starts: motion
        ends: good
    impact: The loudest campaign gets a veto over everyone's memory, and liberators come down along with tyrants.
    example: The University of Ghana removed a statue of Gandhi after protests about his remarks on Africans.
    rebuttals:
      - kind: deny
        text: We can tell one statue from another by asking what the person is honoured for. A general celebrated for defending slavery is nothing like a liberator who also had prejudices.
      - kind: shrink
        text: After years of fierce argument, nearly all monuments are still standing. Councils hear a complaint, weigh it and very often say no.
    defence: Campaigners do not stop at your careful distinctions. Statues of Lincoln and Churchill have been attacked, and neither was put up to celebrate oppression.
    question: What test removes the statues that you dislike and keeps the ones that you admire?
  - id: add-context
    side: against
    label: adding plaques and context
    claim: Explaining a statue where it stands teaches more than removing it.
    principle: fixable/first
    paraphrases:
      - Just add a plaque that tells the whole story.
      - We should retain and explain.
      - Build a memorial to the victims right next to it.
      - Use the monuments as a lesson for passers-by.
    paths:
      - chain: keeping statues with explanations | + prompts | public debate | + deepens | historical understanding
        because: passers-by see the praise and the crime side by side
        starts: opposite
        ends: good
      - chain: keeping statues with explanations | + spreads | knowledge of past crimes | + honours | the victims
        because: people who never enter a museum still cross the square
        starts: opposite
        ends: good
    impact: The victims are named at last, in the very place where they were ignored, and nobody needs a museum ticket to learn about them.
    example: Bolzano kept its relief of Mussolini and set a line by Hannah Arendt across it in lights.
    rebuttals:
      - kind: deny
        text: A small plaque cannot argue with a giant on a horse. From across the square, all that anyone sees is the hero.
      - kind: shrink
        text: An explanation works only if it is blunt, and a statue's admirers fight over every word. Bristol argued about a second plaque for Colston and never put it up while he stood.
    defence: The answer need not be small print. Put the victims in bronze at the same height, facing him, and nobody will miss the point.
    question: What does an empty plinth teach that a statue with the truth beside it does not?
  - id: heritage
    side: against
    label: local heritage
    claim: Removing familiar monuments divides communities by attacking their heritage.
    paraphrases:
      - These statues are part of our culture and identity.
      - Tearing them down just starts a culture war.
      - They are landmarks and works of art that local people love.
      - People resent activists deciding what their town may keep.
    paths:
      - chain: removing statues | + stokes | resentment | - erodes | social cohesion
        because: residents feel that their own town is being put on trial
        starts: motion
        ends: good
      - chain: removing statues | + strengthens | the far right | - threatens | minority communities
        because: agitators get to pose as defenders of the nation's past
        starts: motion
        ends: good
    impact: Neighbours who had no quarrel are made to pick sides, and people who simply loved a landmark find themselves called bigots.
    rebuttals:
      - kind: deny
        text: The division was there before anyone touched the monument. It only looked like harmony because one part of the town was putting up with the insult.
      - kind: outweigh
        text: Missing a familiar landmark is a small sadness that fades. Seeing your family's oppressor honoured is renewed every morning.
    defence: To most residents that statue is where they met their friends, and where their parents did too. Calling it a disgrace and carting it off wins none of them over.
    question: How does a town come together when half of it has just lost a landmark to the other half?
  - id: token-gesture
    side: against
    label: gestures over reform
    claim: Removing statues distracts from the injustices that people face today.
    paraphrases:
      - Taking down a monument won't end racism.
      - It is empty symbolism that changes nobody's life.
      - Spend the money on schools and housing instead of cranes.
      - Politicians move a lump of bronze and call the job done.
    paths:
      - chain: removing statues | - crowds out | practical reform | - reduces | inequality
        because: leaders can claim credit without changing a single law
        starts: motion
        ends: bad
      - chain: removing statues | - uses up | public goodwill | + drives | practical reform
        because: people who would back fair housing are lost in a row over bronze
        starts: motion
        ends: good
    impact: The family turned away by a landlord is still turned away, and the goodwill that might have helped them has been spent on a plinth.
    rebuttals:
      - kind: deny
        text: A council can move a statue and reform its housing in the same year. Those who campaign against the monuments are usually campaigning for both.
      - kind: turn
        text: The argument over a statue is often what makes an institution examine its past. Scholarships and changes to teaching can follow from that admission.
    defence: Public attention is short, and a toppling statue makes better television than a housing bill. Once the crane has left, those in power consider the debt paid.
    question: Whose wages, school or home improve on the day that a statue comes down?
  - id: achievements
    side: against
    label: what they are honoured for
    claim: Statues honour a person's achievements and not their faults.
    paraphrases:
      - Churchill is there for beating Hitler.
      - Nobody put up Jefferson for owning slaves.
      - You can admire the good without endorsing everything.
    paths:
      - chain: removing statues | - obscures | great achievements | + inspire | public service
        because: a whole life is reduced to its worst part
        starts: motion
        ends: good
    impact: Children need to know that flawed people can do great things. If only the spotless may be admired, they will have nobody to look up to.
    rebuttals:
      - kind: deny
        text: For a slave trader or a Confederate general, the wrong is the achievement. The fortune and the battles are the very reason that he is up there.
      - kind: outweigh
        text: Some wrongs are too large to be set against good works. We took down the memorials to Jimmy Savile, for all the money that he raised.
    defence: The campaigns do not stop at those whose fame was their crime. They have reached Churchill, Lincoln and Gandhi, and everyone knows what those statues are for.
    question: Do you think that anyone looks at Churchill's statue and sees a tribute to his views on India?
  - id: public-art
    side: against
    label: statues as art
    claim: Old statues are works of art that deserve protection whoever they show.
    paraphrases:
      - It's vandalism of our architectural heritage.
      - We keep Roman emperors and they were monsters.
      - The sculptor's work is part of the streetscape.
    paths:
      - chain: removing statues | - spoils | historic streetscapes | + enrich | city life
        because: squares and buildings were designed around their monuments
        starts: motion
        ends: good
    impact: Every age has been sure that some images were too wicked to keep. We now mourn what the reformers and revolutionaries smashed.
    rebuttals:
      - kind: deny
        text: Moving a sculpture does not destroy it. If it is fine art, a gallery will show it better than a traffic island does.
      - kind: shrink
        text: Most of these statues are routine work, and some were ordered from a catalogue. Nobody admired them as art until their subjects were challenged.
    defence: A monument is made for its site and its height. Indoors it is an oversized lump, and the square is left with a hole in it.
    question: Would you clear Rome of its emperors?
  - id: loud-minority
    side: against
    label: who gets to decide
    claim: Statues get removed to satisfy a loud minority against most people's wishes.
    paraphrases:
      - It's mob rule.
      - Polls show the public wants them kept.
      - Councils cave in to activists without asking residents.
    paths:
      - chain: removing statues | + rewards | aggressive campaigning | - sidelines | local democracy
        because: councils give way to whoever makes the most noise
        starts: motion
        ends: good
    impact: The square belongs also to the people who never go on a march. They wake to an empty plinth and learn that their view did not count.
    rebuttals:
      - kind: deny
        text: Many removals follow years of petitions, hearings and votes by elected councils. That is far more democracy than went into putting the statues up.
      - kind: outweigh
        text: The people whom a monument insults will usually be a minority. Their dignity should not depend on a majority that never feels the insult.
    defence: Those votes are often rushed through in a week of protests. When residents are asked calmly, they tend to say keep it and explain it.
    question: If the town voted to keep its statue, would you accept the result?
  - id: public-cost
    side: against
    label: the bill for removal
    claim: Removing statues wastes public money.
    paraphrases:
      - Cranes, lawyers and storage cost a fortune.
      - Councils are broke and this is what they spend on?
      - Those monuments bring in tourists.
    paths:
      - chain: removing statues | - drains | council budgets | + pay for | local services
        because: each case brings consultations and lawsuits before the crane arrives
        starts: motion
        ends: good
    impact: The money comes from the same budget as the youth club and the library, in the very neighbourhoods that the gesture is meant to help.
    rebuttals:
      - kind: turn
        text: Keeping a hated statue costs money every year, in cleaning, cameras and police. Removal is paid for once.
      - kind: shrink
        text: Moving a statue is a day's work with a crane, and a speck in a city's budget. The legal bills come from those who sue to keep it.
    defence: It is never one statue or one day. There is the review, the appeal, the storage and the replacement, and then the next name on the list.
    question: Which would a struggling neighbourhood choose, an empty plinth or an open library?
  - id: books
    side: for
    answer_only: true
    label: history in books
    claim: History is kept in books and schools, not in statues.
    paraphrases:
      - Taking down a statue doesn't erase anything.
      - Nobody learns history from a lump of bronze.
      - We still know who Stalin was.
    rebuttals:
      - text: Books reach the people who go looking, and school covers very little. A statue stops someone who was only out shopping, and makes them ask who that was.
  - id: germany
    side: for
    answer_only: true
    label: the German example
    claim: Germany remembers the Nazis without keeping statues of them.
    paraphrases:
      - There are no statues of Hitler.
      - Berlin has memorials to the victims instead.
      - Would you make Jews walk past Goebbels?
    rebuttals:
      - text: The Nazis are remembered for nothing except their crimes, and their symbols came down with their regime. Germany still keeps Luther and Bismarck, and those mixed figures are the kind that we are arguing about.
  - id: saddam
    side: for
    answer_only: true
    label: toppled dictators
    claim: We cheered when statues of dictators were pulled down.
    paraphrases:
      - Nobody cried erasing history over Saddam.
      - Ukraine removed its Lenins.
      - Americans toppled King George.
    rebuttals:
      - text: Those statues were the instruments of a regime that people had just lived under. A figure from centuries ago holds no power over anyone, and has become evidence of the past.
  - id: known-wrong
    side: for
    answer_only: true
    label: wrong even at the time
    claim: These figures were condemned even in their own time.
    paraphrases:
      - Abolitionists existed back then.
      - The slaves knew it was wrong.
      - Leopold shocked his own contemporaries.
    rebuttals:
      - text: A few saw clearly, and we honour them because it was so rare. Some people today condemn things that you and I do daily, and I hope that we are not judged by that alone.
  - id: plaques-fail
    side: for
    answer_only: true
    label: the weakness of plaques
    claim: A plaque cannot undo the message of a statue.
    paraphrases:
      - Nobody reads the small print.
      - He's still twenty feet up on a horse.
      - Bristol couldn't even agree on the wording.
    rebuttals:
      - text: Then answer it with something as large, such as a memorial to the victims that faces him. That makes people stop and think, which an empty plinth never will.
  - id: main-legacy
    side: for
    answer_only: true
    label: a test of main legacy
    claim: We can draw the line at figures whose main legacy is oppression.
    paraphrases:
      - Nobody's demanding perfection.
      - There's a difference between Churchill and a slave trader.
      - Ask what they're famous for.
    rebuttals:
      - text: What counts as the main legacy is the very thing in dispute. Churchill means one thing in London and another in Bengal, so your test starts every quarrel and settles none.
  - id: due-process
    side: for
    answer_only: true
    label: a democratic process
    claim: Statues would be removed by a fair public process.
    paraphrases:
      - I'm not defending mobs.
      - Let a commission of historians review them.
      - Local councils should vote on it.
    rebuttals:
      - text: Such reviews are set up in the heat of a protest, and filled by the people who care most. A vote to keep is treated as temporary, while a vote to remove is for ever.
  - id: colston
    side: for
    answer_only: true
    label: the Colston statue
    claim: Edward Colston's fall taught more history than his statue ever did.
    paraphrases:
      - Everyone knows about Bristol's slave trade now.
      - He's in a museum with the graffiti on.
      - Toppling it was history being made.
    rebuttals:
      - text: That lesson could be given only once, and it depended on the statue being there to argue over. The next generation will walk past the spot with nothing to ask about.
  - id: confederates
    side: for
    answer_only: true
    label: Confederate generals
    claim: Confederate leaders fought for slavery and should have no monuments.
    paraphrases:
      - They were traitors.
      - Why honour Robert E. Lee?
      - Losers of a war don't get statues.
    rebuttals:
      - text: That is the easiest case, and a town may well decide it your way. It does not give you a rule for everyone who is called controversial, which now takes in Washington and Lincoln.
  - id: empire-builders
    side: for
    answer_only: true
    label: Rhodes and Leopold
    claim: Men who built empires on slaughter should not stand in our cities.
    paraphrases:
      - Rhodes must fall.
      - Leopold mutilated the Congo and still has statues.
      - Columbus started a genocide.
    rebuttals:
      - text: Those statues are the proof that our cities admired such men and profited by them. Set the crimes out beside them, because clearing them away mainly spares our own blushes.
  - id: statue-park
    side: for
    answer_only: true
    label: a park for old statues
    claim: Unwanted statues can be gathered in a park of their own.
    paraphrases:
      - Budapest has Memento Park.
      - Delhi moved its viceroys to Coronation Park.
      - We're relocating them, not melting them down.
    rebuttals:
      - text: A field on the edge of town is where statues go to be forgotten. The few who visit already know the story, and everyone else stops meeting it.
  - id: both
    side: for
    answer_only: true
    label: symbols and reform together
    claim: We can remove statues and pursue real reform at the same time.
    paraphrases:
      - It's not either or.
      - The same campaigners fight for policing and housing reform.
      - If it's only a statue why fight so hard to keep it?
    rebuttals:
      - text: Public attention is limited, and a statue swallows all of it because it makes such good pictures. The crane comes, the cameras leave, and the housing file stays where it was.
  - id: add-more
    side: against
    answer_only: true
    label: building more statues
    claim: We should put up new statues instead of removing old ones.
    paraphrases:
      - Add, don't subtract.
      - Build a memorial to the victims next to it.
      - Balance them with women and minorities.
    rebuttals:
      - text: Honouring both the slaver and the enslaved suggests that the town cannot decide between them. Build the new ones by all means, but the old one goes on saying what it said.
  - id: taliban
    side: against
    answer_only: true
    label: the comparison with fanatics
    claim: Tearing down monuments is what fanatics and dictators do.
    paraphrases:
      - It's like the Taliban and the Buddhas.
      - This is straight out of 1984.
      - Mao's Red Guards did the same.
    rebuttals:
      - text: Fanatics destroy things so that nobody can study them. I would move a statue after open debate and teach more about the man, as free countries have done after every tyranny.
  - id: pyramids
    side: against
    answer_only: true
    label: ancient monuments
    claim: By this logic we would have to demolish ancient monuments too.
    paraphrases:
      - What about the pyramids?
      - The Colosseum was built by slaves.
      - We keep Auschwitz standing.
    rebuttals:
      - text: Nobody keeps those places as a tribute to the people who ran them. Preserving the site of a wrong is quite different from keeping its author on a pedestal in a living town.
  - id: gandhi
    side: against
    answer_only: true
    label: no perfect heroes
    claim: No historical figure is pure enough to pass this test.
    paraphrases:
      - Even Gandhi said racist things.
      - Washington owned slaves and Mandela backed violence.
      - Everyone is controversial to someone.
    rebuttals:
      - text: I am not asking for saints, only whether the great wrong is at the heart of what made them famous. We can tell a liberator with faults from a man whose career was selling people.
  - id: just-metal
    side: against
    answer_only: true
    label: harmless bronze
    claim: A statue cannot really hurt anyone.
    paraphrases:
      - It's just a lump of metal.
      - Most people walk past without noticing.
      - Being offended isn't a reason to remove things.
    rebuttals:
      - text: If it meant nothing, nobody would have paid to raise it or be fighting to keep it. It is easy to overlook when it was not your family that he bought and sold.
  - id: warehouses
    side: against
    answer_only: true
    label: statues left in storage
    claim: Removed statues end up in warehouses and not in museums.
    paraphrases:
      - Museums don't want them or have room.
      - They just sit under a tarpaulin.
      - Charlottesville's Lee got melted down.
    rebuttals:
      - text: Museums can choose the few that have something to teach, and the rest can be photographed and stored. Having no room indoors does not earn a man the best spot in town.
  - id: benefactors
    side: against
    answer_only: true
    label: debts to benefactors
    claim: It is ungrateful to remove benefactors while keeping their gifts.
    paraphrases:
      - Colston built schools and almshouses.
      - Oxford still takes Rhodes's money.
      - They founded the city we live in.
    rebuttals:
      - text: That money was wrung from other people, and they are the ones whom we should thank. Giving away part of the proceeds does not buy a man honour for ever.
  - id: referendum
    side: against
    answer_only: true
    label: a local vote
    claim: Each town should vote on its own statues.
    paraphrases:
      - Hold a referendum.
      - It should be case by case, not a blanket policy.
      - Leave it to the locals.
    rebuttals:
      - text: I welcome local debate, and in it I would argue for removal. It is often the statues' defenders who block that, with laws that forbid a town to move its own monuments.
  - id: war-dead
    side: against
    answer_only: true
    label: memorials to soldiers
    claim: Some disputed statues are memorials to ordinary people's dead.
    paraphrases:
      - It's heritage, not hate.
      - Those soldiers were conscripts with families.
      - Removing them dishonours our ancestors.
    rebuttals:
      - text: The dead can be mourned in cemeteries and by name, and I would leave those alone. A general on horseback outside the courthouse celebrates the cause.
  - id: national-pride
    side: against
    answer_only: true
    label: pride in the nation
    claim: A nation needs heroes and should not be taught to hate its past.
    paraphrases:
      - This is an attack on our identity.
      - Stop making us ashamed of our history.
      - These people made the country great.
    rebuttals:
      - text: The people who fought slavery and won the vote are our history too. A country that chooses them as its heroes has a pride that all its citizens can share.
  - id: future-judges
    side: against
    answer_only: true
    label: how we will be judged
    claim: Future generations will condemn our heroes in the same way.
    paraphrases:
      - They'll tear us down for eating meat.
      - Morals keep changing.
      - Today's statues will be offensive in a hundred years.
    rebuttals:
      - text: They may, and it will be their square by then. I would rather they chose their own heroes than felt bound to go on saluting mine.
  - id: educate
    side: against
    answer_only: true
    label: teaching instead
    claim: Better history teaching would do more than removing statues.
    paraphrases:
      - Put the empire on the curriculum.
      - Take school trips to the statue and discuss it.
      - Educate, don't eradicate.
    rebuttals:
      - text: I want those lessons too. A child who learns in the morning what the man did will ask in the afternoon why we still have him on a pedestal.
