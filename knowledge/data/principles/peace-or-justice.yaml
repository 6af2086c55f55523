format: 1
id: peace-or-justice
name: Peace or justice
first:
  text: Saving the living comes before punishing the guilty, and peace is worth having even when wrongdoers walk free.
  weighing:
    - A trial can still be held years from now. A life lost while we hold out for one is gone for good.
    - You are counting what the guilty deserve. I am counting the people who have not been hurt yet.
  points:
    - id: way-out
      label: leaving a way out
      claim: Leaders who face punishment for giving up will fight to the end.
      paraphrases:
        - Nobody signs a deal that ends with them in a cell.
        - If you corner them, they have nothing left to lose.
        - An arrest warrant means the dictator can never risk stepping down.
        - The rebels will only come out of the jungle if they get an amnesty.
      paths:
        - chain: '[SUBJECT] | + offers | a safe exit | - shortens | violent conflict'
          because: people loosen their grip once losing is something they can survive
          ends: bad
        - chain: '[SUBJECT] | - closes off | a safe exit | - shortens | violent conflict'
          because: giving up power comes to mean spending life in a cell
          ends: bad
      impact: Every extra month of that last stand is paid for by conscripts and civilians, who had no say in it.
      rebuttals:
        - kind: deny
          text: Such leaders give up when they are losing, whatever way out you offer. While they can still win, no pardon is worth as much as power.
        - kind: turn
          text: The threat of punishment can shorten the fight. It makes a leader a liability, and gives those around him a reason to hand him over.
      defence: Between winning and losing lies a long stalemate. That is when a leader weighs up leaving, and when prison tips the scale.
      question: Why would anyone lay down their arms if the reward is a life sentence?
    - id: old-wounds
      label: reopening old wounds
      claim: Settling accounts for the past restarts the feud between those who must live together.
      paraphrases:
        - Dragging up the past stops a society from healing.
        - Each side sees the trials as revenge and wants its own back.
        - Prosecuting old soldiers will inflame Northern Ireland all over again.
        - Villagers cannot be neighbours while they testify against each other's sons.
      paths:
        - chain: '[SUBJECT] | - calms | old hatreds | + fuel | renewed violence'
          because: former enemies get to meet as something other than accuser and accused
          ends: bad
        - chain: '[SUBJECT] | + stirs up | old hatreds | + fuel | renewed violence'
          because: each community hears blame for its members as an attack on itself
          ends: bad
      impact: A generation that had no part in the wrong inherits the quarrel, and may be the one that dies for it.
      rebuttals:
        - kind: deny
          text: Those wounds never closed. Victims think of the past every day, and silence only gives relief to the people who hurt them.
        - kind: turn
          text: Settling accounts in public is how a feud ends. Once guilt belongs to named people, it stops belonging to their whole community.
      defence: Communities rally round their accused, however fair the hearing. Grief is always there, but a fresh fight over blame gives it a target.
      question: What happens when half the country sees your criminal as its hero?
    - id: spoilers
      label: provoking the old guard
      claim: Those who still hold weapons will wreck a new order that threatens them.
      paraphrases:
        - A fragile transition cannot survive a fight with the old regime.
        - The people you want to punish are strong enough to bring everything down.
        - Put the generals on trial and you will get another coup.
        - The militias will pull out of the unity government if their officers are charged.
      paths:
        - chain: '[SUBJECT] | - heads off | armed resistance | - destroys | a fragile peace'
          because: powerful people put up with change that leaves them safe
          ends: good
        - chain: '[SUBJECT] | + provokes | armed resistance | - destroys | a fragile peace'
          because: people who fear for themselves use the force they still command
          ends: good
      impact: If the new order falls, people lose their freedom a second time, and nobody is punished anyway.
      rebuttals:
        - kind: turn
          text: Leave the old guard untouched and it keeps a veto over everything. The time to break it is while it is discredited.
        - kind: shrink
          text: The old guard is weaker than it sounds. Few junior officers will risk their own necks to save a disgraced superior.
      defence: Being discredited does not disarm anyone. A new government needs years of loyal service behind it before it can win that fight.
      question: Who carries out the arrests when the accused command the army?
    - id: rebuilding
      label: hands for rebuilding
      claim: A broken country cannot rebuild if it casts out everyone who was implicated.
      paraphrases:
        - Too many people took part for you to punish them all.
        - You need the old officials to keep the state running.
        - Purging the Baath party left Iraq without administrators or an army.
        - Former fighters should be farming and working, not filling the jails.
      paths:
        - chain: '[SUBJECT] | + retains | experienced people | + restore | basic services'
          because: those who served the old order still have a place in the new
          ends: good
        - chain: '[SUBJECT] | - drives out | experienced people | + restore | basic services'
          because: almost everyone who knows the work has a compromised past
          ends: good
      impact: Survivors need clean water, open schools and wages, and somebody has to know how to provide them.
      rebuttals:
        - kind: deny
          text: Nobody needs to cast out every clerk. You can punish those who gave the orders and keep those who kept the lights on.
        - kind: turn
          text: Rebuild with the people who were implicated and you rebuild the same state. Their experience is in bribery and fear.
      defence: The line between giving orders and following them is never clear. Everyone who might be next stops working or leaves.
      question: Who runs the country on the morning after you have removed them all?
    - id: truth-for-mercy
      label: trading mercy for truth
      claim: Wrongdoers only tell the truth once it is safe for them to confess.
      paraphrases:
        - Families want answers more than they want convictions.
        - The threat of prosecution makes everyone close ranks and destroy the evidence.
        - Only the killers know where the disappeared are buried.
        - Apartheid policemen admitted what they had done in return for amnesty.
      paths:
        - chain: '[SUBJECT] | + encourages | full confessions | + bring | answers for families'
          because: those who know what happened lose nothing by saying so
          ends: good
        - chain: '[SUBJECT] | - silences | full confessions | + bring | answers for families'
          because: anything that a witness admits can be used to convict them
          ends: good
      impact: The witnesses are growing old, and families who never learn what happened can never finish grieving.
      rebuttals:
        - kind: deny
          text: People who are safe have no reason to confess at all. It is the fear of a sentence that gets them talking.
        - kind: outweigh
          text: A confession that costs nothing is a second injury. The family hears every detail, and then watches the culprit go home.
      defence: Mercy can be kept for those who tell everything. A trial gives them every reason to deny it all until they die.
      question: If the only person who knows faces prison for speaking, how does the family ever find out?
second:
  text: A peace that leaves wrongs unanswered is only a pause, because the guilty stay bold and their victims stay angry.
  weighing:
    - You are counting the lives saved by one deal. I am counting those lost in every conflict that the deal invites.
    - Justice is costly for a few years. A wrong left unanswered is still claiming victims generations later.
  points:
    - id: next-atrocity
      label: inviting the next atrocity
      claim: Every atrocity that goes unpunished tells the next commander that he is safe.
      paraphrases:
        - Impunity breeds more abuses.
        - If you can always bargain for a pardon, there is no reason to hold back.
        - Other dictators are watching to see whether massacres have a price.
        - Pardon these coup plotters and the next lot will try their luck.
      paths:
        - chain: '[SUBJECT] | - ends | impunity | + invites | future atrocities'
          because: commanders elsewhere see that their own day in court could come
          ends: bad
        - chain: '[SUBJECT] | + entrenches | impunity | + invites | future atrocities'
          because: commanders learn that enough violence can be traded for a pardon
          ends: bad
      impact: The price is paid by civilians in the next conflict, who had no seat at the table in this one.
      rebuttals:
        - kind: deny
          text: A commander who orders an atrocity expects to win, or fears being killed. A distant court hardly enters his thinking.
        - kind: outweigh
          text: You are guessing at what some future commander might think. The people who die while we make an example are real and here now.
      defence: Atrocities need officers, bankers and pilots who all plan to have a life afterwards. It is enough that some of them hesitate.
      question: What does the next warlord learn from watching this one retire in comfort?
    - id: revenge
      label: private revenge
      claim: People who are denied justice in court will seek revenge outside it.
      paraphrases:
        - Buried grievances fester and explode later.
        - You cannot reconcile people while the wrong goes unanswered.
        - If the militia is never tried, the victims' sons will take up arms.
        - Yugoslavia hushed up its wartime massacres and they came back decades later.
      paths:
        - chain: '[SUBJECT] | - resolves | old grievances | + fuel | revenge attacks'
          because: the injured see a named culprit answer for what was done
          ends: bad
        - chain: '[SUBJECT] | + deepens | old grievances | + fuel | revenge attacks'
          because: the injured watch those who hurt them carry on untouched
          ends: bad
      impact: Revenge does not check the evidence. It falls on a whole community, which then has a score of its own to settle.
      rebuttals:
        - kind: deny
          text: Most people who have lived through violence want quiet far more than revenge. They will not risk their children to settle a score.
        - kind: turn
          text: A court hands out new grievances with every verdict. One side thinks it too soft, and the other calls it victor's justice.
      defence: It takes only a few who cannot forget, and one politician willing to use them. A verdict takes away their best recruiting story.
      question: If the law will do nothing for a murdered man's son, what do you expect him to do?
    - id: abusers-in-power
      label: abusers keeping power
      claim: Abusers who are never held to account keep their power and use it again.
      paraphrases:
        - You cannot build a new state with the old criminals in charge.
        - The same networks survive and carry on as before.
        - Afghanistan's warlords became ministers and looted the country.
        - The torturers are still running the police stations.
      paths:
        - chain: '[SUBJECT] | - dismantles | abusive networks | + spread | fear and corruption'
          because: those who ran the abuses lose their posts and their money
          ends: bad
        - chain: '[SUBJECT] | + preserves | abusive networks | + spread | fear and corruption'
          because: those who ran the abuses keep their posts and their money
          ends: bad
      impact: Ordinary people are told that it is over, and then have to ask their old tormentors for protection.
      rebuttals:
        - kind: turn
          text: Abusers with a stake in the new order have something to lose. Throw them out and they take their men and weapons with them.
        - kind: shrink
          text: Escaping punishment is different from keeping power. Elections and retirement remove these people in time, without a shot being fired.
      defence: They use that time to buy the judges and promote their friends. The men retire and the machine stays.
      question: Why would someone who got everything through violence give up the habit now?
    - id: owed-to-victims
      label: the debt to victims
      claim: Nobody has the right to forgive a crime on its victims' behalf.
      paraphrases:
        - Survivors are owed their day in court.
        - The victims' rights are not a bargaining chip.
        - Women raped in the war never agreed to this amnesty.
        - Politicians signed away the claims of the families of the disappeared.
      paths:
        - chain: '[SUBJECT] | + upholds | victims'' rights | + restore | human dignity'
          because: those who were wronged get to demand an answer in public
          ends: good
        - chain: '[SUBJECT] | - overrides | victims'' rights | + restore | human dignity'
          because: other people decide that the wrong no longer needs an answer
          ends: good
      impact: People who were once treated as if they did not count are told the same again, this time by their own side.
      rebuttals:
        - kind: outweigh
          text: Past victims have a claim, but so do the people who will be victims next. Nobody's day in court is worth another person's life.
        - kind: deny
          text: Declining to punish is different from forgiving. Victims can be believed, honoured and compensated without anyone going to prison.
      defence: Honour and money ring hollow while the culprit is treated as innocent. It is always the same powerless people who are asked to be generous.
      question: Who asked the victims before their claim was traded away?
    - id: rule-of-law
      label: faith in the law
      claim: Nobody trusts a legal order that begins by excusing the worst crimes.
      paraphrases:
        - A new state has to show that nobody is above the law.
        - Letting the powerful off destroys the legitimacy of the courts.
        - Why obey a judge who jails thieves and frees mass murderers?
        - Trying the junta showed Argentines that democracy meant something.
      paths:
        - chain: '[SUBJECT] | + establishes | the rule of law | + sustains | lasting peace'
          because: people see that even the most feared must answer to a judge
          ends: good
        - chain: '[SUBJECT] | - undermines | the rule of law | + sustains | lasting peace'
          because: people see that the rules bend for anyone who is dangerous enough
          ends: good
      impact: People who cannot rely on the courts look to a strongman or a militia to protect them.
      rebuttals:
        - kind: deny
          text: People trust a legal order when the streets are safe and the courts work today. Spain built one without trying Franco's officials.
        - kind: turn
          text: Weak new courts cannot try the worst crimes fairly. Show trials and collapsed cases will do more to discredit the law than mercy would.
      defence: The first great case is the one that everybody watches. If the law backs down then, every powerful person knows that it can be made to again.
      question: How do you jail a thief in a country that lets mass murderers go?
