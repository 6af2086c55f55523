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
        because: an official memorial suggests that the cause is still respectable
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
    impact: The best sites in town were filled when most people had no vote. Until some are freed, those who fought for everyone else get the side streets.
    example: New Yorkers pulled down their statue of George III after the Declaration of Independence.
    rebuttals:
      - kind: deny
        text: We can celebrate new heroes without evicting the old ones. No city has run out of places to put a statue.
      - kind: outweigh
        text: A square belongs to those who come after us as well. If every generation clears it to suit itself, nobody inherits anything older than their parents' opinions.
    defence: There is only one spot in front of the town hall, and it says who matters most. Those who filled it had their turn, and they did not buy it for eternity.
    question: Why should a committee of long-dead donors have more say over a square than the people who live there?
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
    impact: The family turned away by a landlord is still turned away, and the goodwill that might have helped them has been spent on a plinth.
    rebuttals:
      - kind: deny
        text: A council can move a statue and reform its housing in the same year. Those who campaign against the monuments are usually campaigning for both.
      - kind: turn
        text: The argument over a statue is often what makes an institution examine its past. Scholarships and changes to teaching can follow from that admission.
    defence: Public attention is short, and a toppling statue makes better television than a housing bill. Once the crane has left, those in power consider the debt paid.
    question: Whose wages, school or home improve on the day that a statue comes down?
