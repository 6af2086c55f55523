format: 1
id: engagement
name: Dealing with the enemy
first:
  text: We do not get to choose who holds power, and dealing with people we detest changes more than shunning them ever does.
  weighing:
    - Refusing to deal keeps our hands clean, but other people pay for it. I am counting what happens to them.
    - If talking fails, we can still walk away. If we never talk, we never learn what was on offer.
  points:
    - id: path-to-peace
      stance: pro
      fits: [abolish, policy, choice, value, comparison]
      label: a path to peace
      claim: It gives the sides in a conflict a way to stop fighting.
      paraphrases:
        - Wars end with negotiation and compromise.
        - This offers an off-ramp and breaks the cycle of violence.
        - Talking to the IRA is what brought peace to Northern Ireland.
        - An amnesty gives the rebels a reason to lay down their guns.
      paths:
        - chain: '[SUBJECT] | + opens | peace talks | - end | prolonged bloodshed'
          because: enemies settle once stopping looks safer than carrying on
          ends: bad
      impact: Every further year of conflict brings new dead, and new relatives who want them avenged.
      rebuttals:
        - kind: deny
          text: A way out of a conflict is no use while either side thinks it can win. They will take the pause and use it to rearm.
        - kind: turn
          text: A peace that pays people for fighting shows the next armed group how to get what it wants.
      defence: Nobody has to trust the enemy on the first day. Peace is built in small steps that each side can check.
      question: How does the fighting end on your side of this debate?
    - id: stake-to-lose
      label: having something to withhold
      claim: We can only influence those who have something to lose by crossing us.
      paraphrases:
        - You have more leverage at the table than outside the room.
        - Once you cut all ties, you have nothing left to threaten.
        - Iran accepted inspectors in return for access to markets.
        - A shareholder can push an oil company to change, and a seller cannot.
      paths:
        - chain: '[SUBJECT] | + creates | bargaining power | + wins | real concessions'
          because: the other side comes to value something that can be taken away
          ends: good
        - chain: '[SUBJECT] | - throws away | bargaining power | + wins | real concessions'
          because: those who have been written off gain nothing by behaving well
          ends: good
      impact: Prisoners are freed and abuses are curbed when someone whom the abuser needs is there to ask.
      rebuttals:
        - kind: turn
          text: The influence runs both ways. Once our own money and pride are tied up in the relationship, we are the ones afraid to speak.
        - kind: shrink
          text: They will give up small things to keep us sweet. Nothing that we can withhold matters as much to them as their own power.
      defence: Small things to them are whole lives to others. A relationship lets us ask again every year, and a break can be used only once.
      question: Once you have cut every tie, what do you threaten next?
    - id: contact-opens
      label: change through contact
      claim: Contact with the outside world strengthens reformers, while isolation strengthens hardliners.
      paraphrases:
        - Trade and exchange open up closed societies.
        - Shunning people only leaves them with their own extremists.
        - Decades of embargo left the Castros firmly in charge.
        - Students who study abroad go home wanting the same freedoms.
      paths:
        - chain: '[SUBJECT] | + widens | outside contact | - weakens | hardliners'
          because: people get to compare what they are told with what they see
          ends: bad
        - chain: '[SUBJECT] | - cuts off | outside contact | - weakens | hardliners'
          because: shunned people hear from nobody but their own leaders
          ends: bad
      impact: Lasting change has to come from inside, and the people working for it need ideas, income and friends.
      rebuttals:
        - kind: deny
          text: Hardliners have learnt to take the contact and block the ideas. China grew rich on trade without letting go of power.
        - kind: turn
          text: Contact goes through those in charge, who pick who travels and who profits. It rewards loyalists and leaves reformers out.
      defence: No gatekeeper can filter every conversation. Contact is slow and uncertain, but isolation does the censor's work for him.
      question: Which reformer is helped by being cut off from everyone who agrees with them?
    - id: open-channels
      label: keeping a line open
      claim: Enemies who do not talk misread each other and stumble into disaster.
      paraphrases:
        - You need a channel to calm things down in a crisis.
        - Talking is how you learn what the other side really wants.
        - A back channel helped to end the Cuban missile crisis.
        - Close the embassy and you have no idea what is happening there.
      paths:
        - chain: '[SUBJECT] | + opens | lines of communication | - prevent | dangerous misjudgements'
          because: each side has someone to call before it assumes the worst
          ends: bad
        - chain: '[SUBJECT] | - closes | lines of communication | - prevent | dangerous misjudgements'
          because: each side is left to guess what the other intends
          ends: bad
      impact: One accident taken for an attack can start a fight that neither side wanted.
      rebuttals:
        - kind: deny
          text: Most enemies understand each other perfectly well. They want things that cannot both be had, and more talk will not change that.
        - kind: shrink
          text: A quiet message through a go-between is enough to prevent a mistake. That needs no handshake and no favours.
      defence: Even real enemies misjudge where the limits lie. A message in a crisis is only believed if the people already know each other.
      question: When something goes wrong in the middle of the night, whom do you call?
    - id: reaching-people
      label: reaching those in need
      claim: Helping people under a bad ruler means dealing with whoever controls the ground.
      paraphrases:
        - You cannot get aid in without the consent of those in charge.
        - Refusing to deal punishes the population for its leaders.
        - Vaccinators have to bargain with the militia at the checkpoint.
        - Pulling out of Afghanistan's clinics hurts mothers, not the Taliban.
      paths:
        - chain: '[SUBJECT] | + secures | access to civilians | + brings | vital help'
          because: those who hold the roads agree to let outsiders through
          ends: good
        - chain: '[SUBJECT] | - blocks | access to civilians | + brings | vital help'
          because: nothing gets in without a word from those who hold the roads
          ends: good
      impact: People who never chose their rulers still need food and medicine, and cannot wait for a better government.
      rebuttals:
        - kind: turn
          text: Whoever controls the ground controls the help. They feed their soldiers, starve their critics and take the credit.
        - kind: shrink
          text: Emergency relief can be arranged quietly by neutral agencies. It is no argument for any wider dealings with a bad ruler.
      defence: Some help will be stolen, and the rest will keep people alive. Neutral agencies only get in because somebody sat down and bargained.
      question: How does the help arrive if you will not speak to the people at the checkpoint?
second:
  text: Whatever we reward we get more of, and doing business with wrongdoers tells them that wrongdoing pays.
  weighing:
    - What they gain from a deal is certain and comes now. What we gain is a promise from someone who breaks them.
    - You are counting one bargain. I am counting everyone who watches it and learns what they can get away with.
  points:
    - id: legitimising-regimes
      stance: con
      fits: [abolish, policy, choice, value, comparison]
      label: propping up bad regimes
      claim: It gives abusive regimes the legitimacy they need to stay in power.
      paraphrases:
        - You are rewarding dictators.
        - Dealing with tyrants tells the world their abuses are acceptable.
        - Giving the World Cup to an autocracy is just sportswashing.
        - A summit with Kim Jong Un hands him a propaganda win.
      paths:
        - chain: '[SUBJECT] | + legitimises | abusive regimes | - crush | peaceful dissent'
          because: rulers parade every sign of foreign acceptance at home
          ends: good
      impact: Dissidents who have risked prison learn that the outside world has made its peace with their jailers.
      rebuttals:
        - kind: deny
          text: Abusive regimes rest on soldiers and money, and hardly at all on foreign approval. Shunned governments have lasted for generations.
        - kind: turn
          text: A regime that is treated as respectable has a reputation to lose. An outcast has no reason left to hold back.
      defence: Dictators spend fortunes on looking respectable, so they plainly think it matters. It tells their own officials that loyalty is the safe bet.
      question: If acceptance does nothing for such rulers, why do they work so hard to get it?
    - id: exploited
      stance: con
      fits: [policy, choice]
      label: being taken advantage of
      claim: It teaches others that pushing will get them what they want.
      paraphrases:
        - Give an inch and they'll take a mile.
        - This makes them look weak and easy to exploit.
        - Paying the ransom just invites the next hacker.
        - If you forgive him for cheating, he'll do it again.
      paths:
        - chain: '[SUBJECT] | + signals | weakness | + invites | further demands'
          because: others learn from what was accepted last time
          ends: bad
      impact: What looked like a single concession becomes the starting point of every later bargain.
      rebuttals:
        - kind: deny
          text: Giving ground once does not show that you can be pushed. Others can tell a considered decision from a collapse, and the next answer can be no.
        - kind: turn
          text: Refusing everything for fear of being pushed makes others just as rigid. Goodwill is usually repaid in kind.
      defence: What counts is the lesson that the other side draws. They pushed and it worked, so they have every reason to try again.
      question: Why would the demands stop here?
    - id: bad-faith
      label: deals that get broken
      claim: Bad actors pocket the concessions and break their promises when it suits them.
      paraphrases:
        - They only negotiate to buy time.
        - You cannot trust a deal with someone who answers to nobody.
        - Hitler took the Sudetenland and then took the rest.
        - The army uses every ceasefire to rearm.
      paths:
        - chain: '[SUBJECT] | - prevents | one-sided bargains | + strengthen | ruthless opponents'
          because: nothing is handed over in return for words alone
          ends: bad
        - chain: '[SUBJECT] | + invites | one-sided bargains | + strengthen | ruthless opponents'
          because: real concessions are swapped for promises that nobody can enforce
          ends: bad
      impact: We face the same opponent later, rested and stronger, having already given away what we had to bargain with.
      rebuttals:
        - kind: deny
          text: A good deal does not rest on trust. Concessions can come in stages, with each promise checked before the next reward.
        - kind: outweigh
          text: Even a promise that is broken later buys years of restraint. With no deal at all, they do their worst from today.
      defence: By the time cheating is proved, our leaders have staked their names on the deal. They explain away each breach to keep it alive.
      question: What will make them keep this promise once they have what they came for?
    - id: bankrolling
      label: paying for the abuse
      claim: Money that reaches abusers pays for their next abuse.
      paraphrases:
        - Doing business with them funds the repression.
        - Cutting them off starves them of resources.
        - Europe's gas payments filled Russia's war chest.
        - Tourist spending goes straight to hotels owned by the junta.
      paths:
        - chain: '[SUBJECT] | - cuts off | abusers'' income | + funds | repression'
          because: outsiders stop supplying the money that keeps enforcers loyal
          ends: bad
        - chain: '[SUBJECT] | + swells | abusers'' income | + funds | repression'
          because: those in control take their cut of everything that comes in
          ends: bad
      impact: The victims face better paid and better equipped oppressors, and we have helped to foot the bill.
      rebuttals:
        - kind: deny
          text: Abusers pay their enforcers first, however little money there is. Cut their income and it is everyone else who goes without.
        - kind: shrink
          text: If our money does not reach them, someone else's will. They change partners, and the new ones ask fewer questions.
      defence: A replacement partner knows that they are desperate and pays less. Loyalty is expensive, and every shortfall strains it.
      question: How do you keep the money away from the people who control the banks and the borders?
    - id: betrays-resisters
      label: abandoning the dissidents
      claim: Dealing with oppressors undercuts the people who are risking everything to resist them.
      paraphrases:
        - It sells out the opposition.
        - Those who refused violence see that only the thugs get a seat.
        - Dissidents watch from prison while we toast their jailer.
        - South African campaigners asked for a boycott, not for constructive engagement.
      paths:
        - chain: '[SUBJECT] | + heartens | peaceful dissidents | + drive | change from within'
          because: those taking the risks see that outsiders have chosen their side
          ends: good
        - chain: '[SUBJECT] | - demoralises | peaceful dissidents | + drive | change from within'
          because: those taking the risks see their future settled over their heads
          ends: good
      impact: The people best placed to build something better give up or leave, and waverers conclude that resistance is hopeless.
      rebuttals:
        - kind: turn
          text: Those who resist need someone who can raise their names with the oppressor. Prisoners are freed by bargaining, seldom by distant applause.
        - kind: deny
          text: The resisters do not speak with one voice. Exiles often demand a boycott, while those who must live with it want the doors open.
      defence: An oppressor can release a few prisoners for each visit and then arrest more. What a movement cannot replace is the belief that it may win.
      question: What do you say to the prisoner who sees us shaking hands with the jailer?
