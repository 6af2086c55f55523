format: 1
id: conservatism
name: Conservatism
general: true
fits: [restrict, abolish, permit, require, fund, policy]
first:
  text: What we have now has been tested by experience. It is much easier to break something that works than to build something better.
  weighing:
    - We know the faults of what we have, and can live with them. You are comparing those with a plan that has not yet had the chance to go wrong.
    - If I am wrong, we can still change later. If you are wrong, there may be no way back.
  points:
    - id: works
      label: what already works
      claim: The present arrangement works well enough to keep.
      paraphrases:
        - If it ain't broke, don't fix it.
        - There's no real problem with the status quo.
        - Our voting system has given us stable government for generations.
        - Exams have served schools fine for years, so why scrap them?
      paths:
        - chain: "[SUBJECT] | - unsettles | working arrangements | + provide | stability"
          because: years of practical fixes get thrown out along with the faults
          ends: good
      impact: Things that work make no headlines, so we only notice how much they did for us once they are gone.
      rebuttals:
        - kind: deny
          text: The present arrangement works for the people it was built around. Those it fails have just been putting up with it.
        - kind: outweigh
          text: Working well enough is a low bar. Almost everything that we value replaced something that people thought was good enough.
      defence: I do not say that it is perfect. Every system has failures, and you have to show that yours would have fewer.
      question: What exactly is so broken that it justifies this much change?
    - id: unintended
      label: unintended consequences
      claim: A big change will have consequences that nobody has foreseen.
      paraphrases:
        - It's too risky, we don't know what will happen.
        - This is an untested experiment that could backfire.
        - Nobody knows what a basic income would do to prices.
        - Scrapping the upper house could upset the whole constitution.
      paths:
        - chain: "[SUBJECT] | + triggers | unforeseen side effects | - harm | ordinary people"
          because: people adapt to new rules in ways that no planner expects
          ends: good
      impact: The people who pay for a failed experiment are seldom the ones who designed it.
      rebuttals:
        - kind: shrink
          text: Unforeseen consequences could be pleaded against every reform ever made. Until you can name one, it is a worry and not an argument.
        - kind: turn
          text: Standing still has unintended consequences too. The world keeps changing, and old arrangements do things that nobody meant them to.
      defence: Surprises are not evenly split between good and bad. There are many more ways to upset something complicated than to improve it.
      question: What happens to the people affected if your prediction turns out to be wrong?
    - id: upheaval
      label: the cost of upheaval
      claim: The disruption of changing over would swallow the gains.
      paraphrases:
        - The transition would be chaotic and expensive.
        - It would take years to implement.
        - Going metric means replacing every road sign.
        - Teachers would have to be retrained for yet another new curriculum.
      paths:
        - chain: "[SUBJECT] | + causes | disruption | - drains | time and money"
          because: everyone affected has to learn new ways at once
          ends: good
      impact: While everybody is busy adjusting, the everyday work that people depend on gets neglected.
      rebuttals:
        - kind: outweigh
          text: The disruption of changing over is paid for once. The benefits come every year after that.
        - kind: shrink
          text: A changeover need not be chaotic. Give notice, phase it in, and people adjust sooner than they expect.
      defence: Changeovers nearly always take longer and cost more than promised. Often the next reform arrives before the last has paid for itself.
      question: How long would it take before the gains covered the cost of getting there?
    - id: reliance
      label: plans already made
      claim: People have built their lives around the current rules.
      paraphrases:
        - It's unfair to move the goalposts.
        - People and businesses need certainty.
        - Workers planned their retirement around the pension age.
        - Farmers took out loans expecting those subsidies to continue.
      paths:
        - chain: "[SUBJECT] | - shakes | confidence in rules | + supports | long-term planning"
          because: commitments made in good faith suddenly lose their value
          ends: good
      impact: Those who did just what was asked of them lose out, and everyone else learns not to plan too far ahead.
      rebuttals:
        - kind: shrink
          text: People who relied on the old rules deserve fair notice. They do not deserve a veto over everyone who comes after them.
        - kind: turn
          text: The longer we wait, the more people build their plans on a bad arrangement. That is a reason to change it now.
      defence: Notice is little use to someone who has already chosen a career or sunk their savings. They cannot live those years again.
      question: What do you owe to the people who trusted that the rules would hold?
    - id: gradual
      label: small steps first
      claim: Small steps that can be reversed are wiser than one great leap.
      paraphrases:
        - This goes too far, too fast.
        - Once it's done there's no going back, so trial it first.
        - Pilot the four-day week in one city before imposing it everywhere.
        - If we sell off the railways we'll never get them back.
      paths:
        - chain: "[SUBJECT] | - cuts short | trial and error | - prevents | costly mistakes"
          because: we commit ourselves before the results are known
          ends: bad
      impact: A small mistake teaches us something. A large one can outlast everyone who made it.
      rebuttals:
        - kind: deny
          text: Some changes only work when they are made in full. A half step brings the costs without the benefits, and is then called a failure.
        - kind: outweigh
          text: Going slowly is comfortable for those who are not being hurt. Each year of small steps is another year of the problem for those who are.
      defence: If the idea is good, a trial will show it and we lose a little time. If it is bad, the trial saves us from a disaster.
      question: What is the harm in testing this on a small scale first?
second:
  text: That something has lasted does not show that it is right. When the old way keeps letting people down, it is time to try a new one.
  weighing:
    - You are weighing harms that might happen. I am weighing harms that are happening already.
    - Keeping things as they are is a choice too. It has to be defended on its results, like any other.
  points:
    - id: failing
      label: a failing status quo
      claim: The current approach has had its chance and has not solved the problem.
      paraphrases:
        - The status quo clearly isn't working.
        - We can't keep doing the same thing and expect different results.
        - Decades of the drug war and people are still dying.
        - The housing system has failed a whole generation.
      paths:
        - chain: "[SUBJECT] | - breaks | a failing pattern | + prolongs | avoidable harm"
          because: we stop repeating what has already let people down
          ends: bad
      impact: Each year that we wait, more people go through something that we already know is not good enough.
      rebuttals:
        - kind: deny
          text: That a problem remains does not show that the current approach has failed. Without it, things might be far worse.
        - kind: shrink
          text: Showing that the present is flawed is the easy half. It tells us nothing about whether your replacement is any better.
      defence: I am not asking for change at random. I am asking for a change aimed at the very place where things keep going wrong.
      question: How many more years of the same results would persuade you to try something else?
    - id: outdated
      label: changing times
      claim: Arrangements made for another age no longer fit how we live.
      paraphrases:
        - It's outdated and we need to move with the times.
        - The world has changed since those rules were written.
        - The electoral college was designed for the days of horseback.
        - Copyright law was made before the internet.
      paths:
        - chain: "[SUBJECT] | + updates | our institutions | + serve | people's real needs"
          because: old assumptions get checked against how we live today
          ends: good
      impact: People end up bending their lives around decisions made for a world that has gone.
      rebuttals:
        - kind: deny
          text: Being old does not make an arrangement outdated. Technology changes quickly, but the human problems that it was built for hardly change at all.
        - kind: turn
          text: Something that has lasted through so much change has shown that it can adapt. Your new idea has survived nothing yet.
      defence: Things also last because changing them is a bother. Survival shows that they are hard to shift, not that they still do the job.
      question: If we were starting from nothing today, would anyone design it this way?
    - id: progress
      label: how progress happens
      claim: Progress only comes when we are willing to try something new.
      paraphrases:
        - Every great reform was called risky at first.
        - Fear of change is no reason to do nothing.
        - People said votes for women would wreck society.
        - Businesses claimed the minimum wage would ruin them.
      paths:
        - chain: "[SUBJECT] | + opens up | new approaches | + drive | social progress"
          because: we only learn what works by putting ideas into practice
          ends: good
      impact: If we wait for certainty we never move, and we never see the better lives that we passed up.
      rebuttals:
        - kind: deny
          text: You remember the bold reforms that worked and forget the ones that failed. Being new is no evidence of being progress.
        - kind: outweigh
          text: Trying things is fine when those who try bear the risk. Here you would be experimenting with other people's lives.
      defence: Reforms that fail can be amended or repealed. The ones that succeed keep paying back for generations.
      question: Which past reform would have passed the test that you are setting for this one?
    - id: vested
      label: vested interests
      claim: Things stay as they are because powerful people benefit from them.
      paraphrases:
        - The current system is rigged for those at the top.
        - Only insiders want to keep the status quo.
        - The big parties keep this voting system because it elects them.
        - Landlords lobby against every housing reform.
      paths:
        - chain: "[SUBJECT] | - loosens | entrenched privilege | - blocks | fair opportunity"
          because: those who shaped the old rules lose their head start
          ends: good
      impact: The few who gain are organised and heard. The many who lose are told to be patient.
      rebuttals:
        - kind: turn
          text: Powerful interests do very well out of change. They have the lawyers and lobbyists to shape the new rules while everyone else is catching up.
        - kind: deny
          text: That somebody benefits from the present arrangement does not make it wrong. Somebody stands to gain from your change as well.
      defence: If the powerful expected to gain from reform, it would have happened already. Look at who is working hardest to stop it.
      question: Who does best out of leaving things exactly as they are?
    - id: delay
      label: the price of delay
      claim: Putting off change only makes it harder and more costly.
      paraphrases:
        - We need to act now before it gets worse.
        - Tinkering just kicks the can down the road.
        - Each year we dodge pension reform the hole gets bigger.
        - Waiting on flood defences will cost far more later.
      paths:
        - chain: "[SUBJECT] | - halts | mounting problems | + force | crisis measures"
          because: we act while there is still room to do it calmly
          ends: bad
      impact: The bill is passed to younger people, who will have to pay it in a hurry and with fewer choices.
      rebuttals:
        - kind: deny
          text: Waiting does not always raise the cost of change. It brings better evidence, and lets us learn from the mistakes of those who go first.
        - kind: turn
          text: The feeling that we must act now is how bad decisions get made. Undoing a rushed change costs more than the delay would have.
      defence: There will always be one more report to wait for. Meanwhile more gets built on the old arrangement, and more has to be undone.
      question: What will be easier about doing this in ten years?
