format: 1
id: gradual-reform
name: Working within the system
first:
  text: Real change is built out of partial victories, and holding out for everything usually means getting nothing.
  weighing:
    - My gains are modest and likely. Yours are vast and may never come, and people have to live in the meantime.
    - A small step that fails can be corrected. A great leap that fails takes the whole cause down with it.
  points:
    - id: concrete-wins
      stance: pro
      fits: [choice, value, comparison]
      label: concrete gains
      claim: It wins the movement practical gains that people need now.
      paraphrases:
        - Small real victories beat ideological purity.
        - You need a seat at the table to get results.
        - Civil partnerships protected couples while marriage was still out of reach.
        - Working with oil firms cuts more emissions than shouting at them.
      paths:
        - chain: '[SUBJECT] | + secures | practical gains | + build | momentum'
          because: decision makers give way on demands they can actually meet
          ends: good
      impact: Someone facing eviction or violence this year cannot wait for the perfect victory.
      rebuttals:
        - kind: turn
          text: Small gains are how the powerful buy quiet. The urgency drains away, and the larger injustice is left standing.
        - kind: shrink
          text: The practical gains on offer are those that cost the powerful nothing. Most would have come anyway.
      defence: Each win proves that organising works, and shows the doubters that the sky did not fall. The next demand starts from there.
      question: What do you say to the people who would go without while you hold out for more?
    - id: first-step
      stance: pro
      fits: [restrict, abolish, permit, require, fund, policy, choice]
      label: a first step
      claim: It is a practical first step that makes further progress possible.
      paraphrases:
        - It won't fix everything but it's a start.
        - Don't let the perfect be the enemy of the good.
        - Civil partnerships paved the way for equal marriage.
        - Banning plastic straws gets people ready for bigger climate action.
      paths:
        - chain: '[SUBJECT] | + builds | public support | + drives | lasting reform'
          because: people who see one change succeed grow less afraid of another
          ends: good
      impact: People who need help now cannot live on the promise of a complete solution some day.
      rebuttals:
        - kind: turn
          text: A first step is very often the last. Those in charge declare the job done, and the pressure for real change drains away.
        - kind: shrink
          text: Calling it a first step admits that it does little alone. You cannot take credit for later reforms that may never come.
      defence: Every gain creates people who have felt the benefit and want more. Doing nothing creates no such people.
      question: Which great reform ever arrived all at once?
    - id: inside-influence
      label: a seat inside
      claim: Institutions are changed by the people who stay in the room.
      paraphrases:
        - You have to be on the inside to make a difference.
        - Walk out and you leave the decisions to your opponents.
        - Reformist prosecutors can drop more cases than any protest.
        - Feminists who stayed in the church won the ordination of women.
      paths:
        - chain: '[SUBJECT] | + builds | inside influence | + shapes | important decisions'
          because: rules are written by whoever is present when the details are settled
          ends: good
        - chain: '[SUBJECT] | - gives up | inside influence | + shapes | important decisions'
          because: decisions go ahead without those who refuse to take part
          ends: good
      impact: The institution goes on ruling people's lives either way, and they need someone there who is on their side.
      rebuttals:
        - kind: turn
          text: The room changes the people who stay in it. They keep quiet to protect their place, until their place is all that they are protecting.
        - kind: shrink
          text: Those in the room get only what pressure from outside has already won. Alone, they are outvoted and shown off as proof of balance.
      defence: Pressure from outside needs someone inside to turn it into a rule. If everyone with a conscience leaves, the place is run by those without one.
      question: Who takes your seat when you walk out?
    - id: lasting-gains
      label: gains that last
      claim: Change lasts when it comes slowly enough for people to accept it.
      paraphrases:
        - Push too far too fast and it all gets reversed.
        - Each modest success reassures the doubters.
        - A right won state by state is safer than one imposed by a single ruling.
        - Start with medical cannabis and people see that the sky does not fall.
      paths:
        - chain: '[SUBJECT] | + builds | broad consent | + protects | hard-won gains'
          because: doubters get time to see that their fears were misplaced
          ends: good
        - chain: '[SUBJECT] | + provokes | a fierce backlash | - reverses | hard-won gains'
          because: people who were never persuaded wait for their chance to undo everything
          ends: good
      impact: People can only build their lives on a gain that will survive the next change of leadership.
      rebuttals:
        - kind: deny
          text: People accept change by living with it, and seldom beforehand. Bold reforms create millions of defenders, while small ones are quietly repealed.
        - kind: outweigh
          text: Going slowly puts the comfort of doubters above the rights of those who suffer. Many of them will not live to see their turn.
      defence: A bold reform has to survive long enough to win defenders. Those who suffer are no better off for a victory that is torn up.
      question: What protects your victory when the people you never persuaded get back in?
    - id: no-revolution
      label: the all-or-nothing bet
      claim: Rejecting a partial gain usually leaves you with the old system untouched.
      paraphrases:
        - Do not let the perfect be the enemy of the good.
        - The revolution is not coming, so take the deal.
        - Voting down a weak climate bill meant years with no bill at all.
        - Australian republicans who held out for a better model still have a king.
      paths:
        - chain: '[SUBJECT] | + secures | achievable reform | - reduces | present suffering'
          because: demands are matched to the support that really exists
          ends: bad
        - chain: '[SUBJECT] | - sinks | achievable reform | - reduces | present suffering'
          because: those who want everything end up siding with those who want nothing
          ends: bad
      impact: Those who hold out are seldom the ones who go without, and the next chance may be a generation away.
      rebuttals:
        - kind: deny
          text: A first offer is rarely the last. Those in power offer a partial gain because they are worried, and refusing is how you get more.
        - kind: turn
          text: Taking the partial gain is what keeps the old system safe. The issue is marked as settled, and the coalition goes home.
      defence: Holding out works only while your strength is growing. Public attention fades fast, and the offer leaves with it.
      question: If you turn this down, what is your route to something better, and how long will it take?
second:
  text: A rotten system survives by making small concessions, and every patch puts off the day when we replace it.
  weighing:
    - You are counting a little relief this year. I am counting all the years that it adds to the injustice.
    - Chances for real change are rare, and one spent on a half measure does not come back.
  points:
    - id: co-option
      stance: con
      fits: [choice, value, comparison]
      label: co-opting the cause
      claim: It lets the powerful take over the cause and water it down.
      paraphrases:
        - The movement sells out and loses its edge.
        - Corporations will hijack the message for their own ends.
        - Pride has become an advert for banks.
        - Green groups that take oil money stop criticising oil.
      paths:
        - chain: '[SUBJECT] | + invites | elite capture | - blunts | demands for change'
          because: whoever supplies the money and access starts setting the agenda
          ends: good
      impact: The movement keeps its name and its slogans, but it can no longer say anything that its patrons dislike.
      rebuttals:
        - kind: turn
          text: When the powerful want to join a cause, it is winning. Their public promises become something to hold them to.
        - kind: outweigh
          text: A watered-down message that reaches millions does more than a pure one that reaches a meeting room.
      defence: Once salaries depend on a patron, nobody holds that patron to anything. The awkward demands just slip off the list.
      question: What happens the first time the cause needs something that its powerful friends oppose?
    - id: tokenism
      stance: con
      label: token gestures
      claim: It offers a token of progress while the real injustice continues.
      paraphrases:
        - This is performative and changes nothing structural.
        - A symbolic gesture lets people pretend the problem is solved.
        - One woman on the board does nothing for the cleaners' pay.
        - Posting a black square is just slacktivism.
      paths:
        - chain: '[SUBJECT] | + rewards | empty gestures | - delay | structural change'
          because: institutions reach for the cheapest way to look fair
          ends: good
      impact: The next person to complain is pointed to the gesture and asked what more they could possibly want.
      rebuttals:
        - kind: deny
          text: What you call a token changes who is seen to belong. That shapes who applies, who is hired and who is believed.
        - kind: turn
          text: A gesture is a public admission that something is wrong. Campaigners can use it to demand the rest.
      defence: If gestures led on to substance, those who resist the substance would be far less eager to make them.
      question: Whose pay, safety or rights are any different the day after?
    - id: symptoms
      stance: con
      fits: [restrict, abolish, permit, require, fund, policy, choice]
      label: the root cause
      claim: It treats a symptom and leaves the real cause untouched.
      paraphrases:
        - This is just a sticking plaster.
        - It doesn't get to the root of the problem.
        - A curfew does nothing about why teenagers join gangs.
        - Boardroom quotas don't fix the childcare that holds women back.
      paths:
        - chain: '[SUBJECT] | + breeds | complacency | - delays | real solutions'
          because: a visible gesture lets leaders say the job is done
          ends: good
      impact: The problem comes back in another form, and by then the public believes that it has been dealt with.
      rebuttals:
        - kind: deny
          text: Easing a symptom does not stop anyone from tackling the cause. A doctor does both, and so can we.
        - kind: outweigh
          text: Root causes can take a generation to fix. The people living with the symptoms deserve some relief in the meantime.
      defence: In theory we can do both. In practice an issue gets one turn in the spotlight, and this would use it up.
      question: What does this do about the reason the problem exists?
    - id: safety-valve
      label: draining the pressure
      claim: Small concessions drain the anger that could have forced real change.
      paraphrases:
        - People think that the problem is solved and go home.
        - Half measures buy off just enough of the movement.
        - One pay rise and the drive for a union collapses.
        - Charity makes poverty just bearable enough that nobody revolts.
      paths:
        - chain: '[SUBJECT] | + sustains | public pressure | + forces | structural change'
          because: nobody is given an excuse to think that the job is done
          ends: good
        - chain: '[SUBJECT] | - drains | public pressure | + forces | structural change'
          because: the least affected supporters are satisfied first and go home
          ends: good
      impact: The worst off are left with the same problem, and without the crowd that once stood beside them.
      rebuttals:
        - kind: turn
          text: Small concessions show people that pressure works, and they come back for more. It is years of winning nothing that empty a movement.
        - kind: outweigh
          text: Keeping people angry means keeping them suffering. You cannot refuse them relief today for the sake of an uprising that may never come.
      defence: Concessions are offered when the pressure is at its peak, and for that very reason. The powerful know what they are buying.
      question: Why do you think that the offer only came once they were frightened?
    - id: masters-rules
      label: playing by their rules
      claim: A system will never approve a change that threatens the people who run it.
      paraphrases:
        - The master's tools will never dismantle the master's house.
        - Official channels are built to wear you out.
        - Parties elected under this voting system will never replace it.
        - Standing in a dictator's rigged elections only makes them look real.
      paths:
        - chain: '[SUBJECT] | + builds | independent power | + forces | structural change'
          because: campaigners stop needing permission from those whom they oppose
          ends: good
        - chain: '[SUBJECT] | + entrenches | insider control | - blocks | structural change'
          because: those who gain from the rules still decide which demands get heard
          ends: good
      impact: Years of effort vanish into inquiries and committees, and each defeat is held up as the result of a fair process.
      rebuttals:
        - kind: deny
          text: Systems approve such changes when refusing costs more. Parliaments of rich men gave the vote to the poor and then to women.
        - kind: outweigh
          text: Challenging a system from outside means fighting it where it is strongest. It has the money and the force, and its rules are your only shield.
      defence: Those changes came when people outside made the old order unworkable. The official vote only recorded what had already been won.
      question: Why would those who gain from the rules let you use the rules to beat them?
