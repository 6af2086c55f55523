format: 1
id: framework
name: Framework
general: true
fits: [abolish, fund, policy, choice, value]
first:
  text: Judge a thing by the job it is there to do. This one does that job, and people are better off for it.
  weighing:
    - I am pointing to good that is really being done. You are comparing it with an ideal that nobody has had to run.
    - A flaw is an irritation to the people who are served. Having nothing at all would be a disaster for them.
  points:
    - id: track-record
      label: the track record
      claim: It has a record of doing the job it was meant to do.
      paraphrases:
        - It works, just look at the results.
        - Things have got a lot better since it was brought in.
        - NATO has kept its members safe for decades.
        - Aid programmes have vaccinated millions of kids.
      paths:
        - chain: "[TOPIC] | + delivers | practical results | + improve | people's lives"
          because: effort and money are focused on one clear job
          ends: good
      impact: Success of this kind is easy to overlook, because a problem that has been dealt with makes no headlines.
      rebuttals:
        - kind: deny
          text: A good record needs more than things getting better while it was around. You have to show that they would not have got better without it.
        - kind: shrink
          text: The successes you point to were the easy ones, and they came first. They tell us little about what it will achieve from here.
      defence: Nobody can rerun history. When something sets out to make a difference and that very difference follows, it is for you to name another cause.
      question: What result would you accept as proof that it works?
    - id: people-rely
      label: the people who rely on it
      claim: People with nowhere else to turn depend on it.
      paraphrases:
        - It's a lifeline for vulnerable people.
        - So many would be left with nothing without it.
        - Families would go hungry if food banks closed.
        - Small countries count on the alliance to protect them.
      paths:
        - chain: "[TOPIC] | + provides | reliable support | - eases | hardship"
          because: help reaches those who could not manage alone
          ends: bad
      impact: The strong can always make other arrangements. Those with the least have built their plans around this one.
      rebuttals:
        - kind: turn
          text: If people still depend on it after all this time, their problem has not been solved. That dependence is a mark of failure.
        - kind: deny
          text: People rely on it because it is what they were offered. That shows that they have a need, not that this meets it well.
      defence: Some needs never go away. We do not call a hospital a failure because people are still falling ill.
      question: Where else would you tell those people to go?
    - id: no-substitute
      label: the lack of a substitute
      claim: Nothing else can do the job that it does.
      paraphrases:
        - There's no real alternative.
        - Take it away and you leave a vacuum.
        - Who would inspect chemical weapons if the watchdog was gone?
        - No private company would fund deep space science like NASA.
      paths:
        - chain: "[TOPIC] | - fills | a gap in provision | + leads to | neglect"
          because: nobody else has both the means and the motive
          ends: bad
      impact: A job that belongs to nobody does not get done, and the damage builds up while everyone waits for a volunteer.
      rebuttals:
        - kind: turn
          text: There is no substitute because this one takes up all the money and attention. Rivals cannot grow in its shade.
        - kind: deny
          text: Being the only one to attempt a job is not the same as doing it. Something can be unique and still be useless.
      defence: If others were able and eager to do this work, they would be doing some of it already. You are relying on a successor that you cannot name.
      question: Who exactly would do this work instead, and what has been stopping them?
    - id: common-rules
      label: cooperation and common rules
      claim: It gets people working together who would otherwise pull apart.
      paraphrases:
        - It gives everyone one set of rules to follow.
        - You need something to coordinate all the different players.
        - The G20 gets rival leaders round a table in a crisis.
        - The Paris Agreement lets countries hold each other to their targets.
      paths:
        - chain: "[TOPIC] | + encourages | cooperation | - solves | shared problems"
          because: each party can see what the others will do
          ends: bad
      impact: Nobody wants to be the only one making an effort. Once each can count on the rest, far more gets attempted.
      rebuttals:
        - kind: deny
          text: People cooperate when it suits them and walk off when it does not. You are giving the arrangement credit for what their interests would have done anyway.
        - kind: turn
          text: Keeping everyone together means moving at the pace of the least willing. That sort of cooperation holds back those who would do more.
      defence: Shared interests are not enough when nobody trusts the others to go first. A standing arrangement gives each a reputation to lose.
      question: How would they settle their differences with no common ground rules?
    - id: know-how
      label: accumulated expertise
      claim: It has built up expertise that would take years to replace.
      fits: [abolish, fund]
      paraphrases:
        - They've got the experience and the people already.
        - Starting from scratch would waste everything we've learned.
        - Youth court judges know how to deal with children.
        - The big aid agencies already have staff and contacts on the ground.
      paths:
        - chain: "[TOPIC] | + builds up | expertise | - prevents | costly mistakes"
          because: the same people meet the same problems year after year
          ends: bad
      impact: Anyone starting afresh has to make the old mistakes again, and makes them on real people.
      rebuttals:
        - kind: shrink
          text: Expertise lives in people, and people can be hired elsewhere. We can keep what they know without keeping the letterhead.
        - kind: turn
          text: Long experience also means settled habits. Those who have always done it one way are the last to see that it is not working.
      defence: Knowledge sits in teams, routines and relationships. Scatter the staff and you keep the individuals but lose what they could do together.
      question: How long would a newcomer take to learn all this, and who pays in the meantime?
second:
  text: Good intentions are not results. This does not achieve what it is meant to achieve, and we should stop giving it credit for trying.
  weighing:
    - You are weighing what it promises. I am weighing what it delivers, and only that reaches anybody.
    - "A failure costs us twice: once for what it uses up, and again for the better answer that never gets tried."
  points:
    - id: problem-remains
      label: the lack of results
      claim: The problem it was meant to solve is still with us.
      paraphrases:
        - It just doesn't work.
        - It's had years and nothing has changed.
        - Decades of aid and those countries are still poor.
        - Emissions kept going up after all the climate deals.
      paths:
        - chain: "[TOPIC] | - delays | real solutions | - relieve | hardship"
          because: the appearance of action takes the pressure off
          ends: bad
      impact: The people it was meant for are still waiting, while everyone else believes that they have been taken care of.
      rebuttals:
        - kind: deny
          text: A problem can remain and still be much smaller than it would have been. Fires still break out, and nobody says that the fire brigade has failed.
        - kind: turn
          text: If the problem is still with us, so is the need. That is a reason to put more behind the effort.
      defence: Any failure can plead that things might have been worse. If no result could ever count against it, you are defending it on faith.
      question: How much longer would it have to fall short before you gave up on it?
    - id: overheads
      label: waste and bureaucracy
      claim: It swallows far more in money and effort than it gives back.
      paraphrases:
        - It's a bloated bureaucracy.
        - Most of the money never gets where it's supposed to.
        - The UN spends a fortune on meetings and reports.
        - Impact assessments are just years of expensive paperwork.
      paths:
        - chain: "[TOPIC] | + generates | waste | - drains | useful investment"
          because: nobody involved gains by keeping the costs down
          ends: good
      impact: Everything spent on keeping the machine turning is taken from something that would have helped somebody.
      rebuttals:
        - kind: shrink
          text: Every large effort has running costs, and so would whatever you prefer. Waste calls for an audit, and does not cancel the good that gets done.
        - kind: outweigh
          text: You have counted what it costs and left out what it prevents. Leaving the problem alone would run up a far larger bill.
      defence: A worthy aim does not make every price worth paying. The more the problem matters, the worse it is to get so little for what we put in.
      question: If you had the same resources and a blank page, is this what you would build?
    - id: captured
      label: who really benefits
      claim: It serves insiders instead of the people it was meant for.
      paraphrases:
        - It's been captured by special interests.
        - The powerful run it for themselves and answer to no one.
        - Farm subsidies mostly go to huge landowners.
        - The regulator is in the pocket of the companies it should be policing.
      paths:
        - chain: "[TOPIC] | + entrenches | vested interests | - erode | public trust"
          because: the best connected have the most say in how things run
          ends: good
      impact: Those who most need it have the least voice in it, so they are used as its excuse and served last.
      rebuttals:
        - kind: turn
          text: Insiders do best of all where there are no rules and nobody is watching. Without this, the powerful would have an even freer hand.
        - kind: shrink
          text: Some of the benefit does leak to people who do not need it. That takes nothing from the value of what reaches those who do.
      defence: The people who could redirect it are the very people it rewards. That is why the leak never gets mended.
      question: Who fights hardest to keep it as it is, and why do you think that is?
    - id: perverse-incentives
      label: perverse incentives
      claim: It rewards the very behaviour that keeps the problem going.
      paraphrases:
        - It actually makes things worse.
        - People just learn to game the system.
        - Cheap flood insurance gets people building on flood plains.
        - Free food from abroad puts local farmers out of business.
      paths:
        - chain: "[TOPIC] | + creates | perverse incentives | + prolong | the underlying problem"
          because: people chase the reward and lose sight of the purpose
          ends: bad
      impact: The harder it is pushed, the more need it creates, and that need is then offered as the reason to carry on.
      rebuttals:
        - kind: shrink
          text: Some people will game any system. You need to show that they outnumber those who use it just as intended.
        - kind: deny
          text: The behaviour you say it rewards was there before it was. You are blaming the umbrella for the rain.
      defence: Nobody has to cheat for this to go wrong. Ordinary people, sensibly following the rewards in front of them, are enough.
      question: Why would anyone change their ways while they are rewarded for carrying on?
    - id: toothless
      label: the lack of teeth
      claim: It lacks the power to deliver what it promises.
      fits: [abolish, fund, policy, choice]
      paraphrases:
        - It's toothless, everyone just ignores it.
        - There's no way to enforce any of it.
        - Big countries break international law and nothing happens.
        - Age ratings are pointless because kids watch the films anyway.
      paths:
        - chain: "[TOPIC] | + offers | false reassurance | + breeds | complacency"
          because: a promise is made that nobody can enforce
          ends: bad
      impact: It works only in the cases where it is hardly needed, and gives way in the ones that matter most.
      rebuttals:
        - kind: deny
          text: Having little power to compel is not the same as having no effect. Reputation and habit move people every day without a penalty in sight.
        - kind: turn
          text: If your complaint is that it is too weak, you have agreed that its job needs doing. The answer to that is to strengthen it.
      defence: The weakness is no accident. It was the price of getting it accepted, and the same people would block any attempt to give it teeth.
      question: What can it actually do when someone powerful says no?
