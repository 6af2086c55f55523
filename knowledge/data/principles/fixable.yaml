format: 1
id: fixable
name: Fixable
general: true
fits: [restrict, abolish]
first:
  text: A thing that has faults should be mended, not ended. We can deal with what is wrong and keep what is good.
  weighing:
    - If reform removes most of the harm and keeps the benefits, it beats your plan even if your complaints are all true.
    - If mending fails, we can still go further. Once a thing is gone, we may never get it back.
  points:
    - id: regulate
      label: reform instead
      claim: Better rules and oversight can solve the problems without ending the whole thing.
      paraphrases:
        - Regulate it, don't ban it.
        - We should reform it rather than scrap it.
        - Cap the interest on payday loans instead of outlawing them.
        - Homeschooling just needs proper inspections.
      paths:
        - chain: "[SUBJECT] | - cuts short | practical reform | - reduces | avoidable harm"
          because: nobody works to improve what is being swept away
          ends: bad
      impact: We would be paying the full price of losing it to solve a problem that had a cheaper answer.
      rebuttals:
        - kind: deny
          text: Better rules are promised whenever something is about to be ended. If they were enough, the problems would have been solved by now.
        - kind: shrink
          text: Oversight catches the worst cases, after the damage is done. The everyday harm carries on, now with an official stamp.
      defence: Weak reform failing does not show that serious reform would. If you have the will to end it, you have the will to put it right.
      question: Which of your complaints could not be met by a stricter rule?
    - id: benefits
      label: losing the good
      claim: Getting rid of it throws away the good along with the bad.
      paraphrases:
        - Don't throw the baby out with the bathwater.
        - For all its flaws, it still does a lot of good.
        - Some aid gets stolen but it still vaccinates millions.
        - Boxing has risks but it gives kids discipline.
      paths:
        - chain: "[SUBJECT] | - sweeps away | real benefits | + support | people's wellbeing"
          because: the parts that work are lost with the parts that fail
          ends: good
      impact: The people it serves well make no headlines, and they lose something that mattered to them.
      rebuttals:
        - kind: deny
          text: The good that it does is not unique to it. We can get those benefits in other ways, without the damage attached.
        - kind: outweigh
          text: Almost anything does some good for somebody. That does not entitle them to keep it while others bear the harm.
      defence: If those other ways were as good, people would be using them already. You are trading a benefit that exists for one that you hope for.
      question: Do you accept that it does any good at all, and what happens to that?
    - id: bad-apples
      label: the worst cases
      claim: The worst cases are exceptions and should not condemn the rest.
      paraphrases:
        - It's only a few bad apples.
        - Why punish everyone for what a minority does?
        - Most fraternities never haze anybody.
        - A handful of corrupt officers doesn't mean we disband the police.
      paths:
        - chain: "[SUBJECT] | + imposes | collective punishment | - erodes | public trust"
          because: those who behaved well lose as much as those who did not
          ends: good
      impact: People who did everything properly are made to pay for those who did not.
      rebuttals:
        - kind: deny
          text: When the same bad cases keep turning up in different places, they are not exceptions. They are what the thing produces.
        - kind: outweigh
          text: Even if the worst cases are rare, we only find them after someone has been hurt. Keeping the rest means accepting those victims.
      defence: Anything large enough will produce a steady supply of bad stories. Judge it by how often they happen, and go after those responsible.
      question: Is your worst example typical, or did you choose it because it is the worst?
    - id: vacuum
      label: what fills the gap
      claim: Whatever takes its place is likely to be worse.
      paraphrases:
        - What's your alternative?
        - The need won't go away just because you abolish it.
        - Without the UN there'd be nowhere for enemies to talk.
        - Close the food banks and people will go hungry or steal.
      paths:
        - chain: "[SUBJECT] | + leaves | an unmet need | + invites | harmful substitutes"
          because: the reasons people relied on it do not go away
          ends: bad
      impact: Those with money will find something else. The rest get whatever turns up, with nobody answerable for it.
      rebuttals:
        - kind: deny
          text: Not everything that ends leaves a gap. Some things create the very need that they claim to meet, and people soon stop missing them.
        - kind: turn
          text: Better replacements cannot grow while the old thing holds the ground. Ending it is what makes room for them.
      defence: If a better replacement is possible, build it first and let people move. Do not take away what they have on the strength of a hope.
      question: What exactly takes its place on the day after it goes?
    - id: wrong-cause
      label: blaming the wrong thing
      claim: The real problem lies elsewhere and would survive getting rid of it.
      paraphrases:
        - You're treating the symptom, not the cause.
        - The idea is fine, it's just badly run and underfunded.
        - Scrapping exams won't fix unequal schools.
        - Banning video games won't stop violence that starts at home.
      paths:
        - chain: "[SUBJECT] | - diverts | political attention | + drives | real solutions"
          because: a dramatic gesture lets leaders claim that the job is done
          ends: good
      impact: The people who are suffering go on suffering, and now everyone believes that they have been helped.
      rebuttals:
        - kind: shrink
          text: It need not be the only cause to be worth removing. Something that makes a deep problem worse is a good place to start.
        - kind: deny
          text: There is always a deeper cause to point at. Ending one source of harm does not stop us from tackling the others.
      defence: Attention is limited, and a fight this big will use it up. Spend it on the cause that would make the most difference.
      question: If it vanished tomorrow, how much of the problem would still be there?
second:
  text: Some faults are built in, and no amount of tinkering will remove them. When a thing keeps doing harm, the honest course is to end it.
  weighing:
    - You are defending an improved version that does not exist. I am judging the one that does.
    - Each round of failed reform has its own victims. Ending it is the only way to be sure that there are no more.
  points:
    - id: inherent
      label: faults that are built in
      claim: The harm comes from the thing itself, so no reform can remove it.
      paraphrases:
        - It's fundamentally flawed.
        - There's no safe or fair version of it.
        - You can't make boxing safe when the aim is to hit someone's head.
        - A monarchy is undemocratic however you modernise it.
      paths:
        - chain: "[SUBJECT] | - removes | a built-in flaw | + causes | repeated harm"
          because: the source goes instead of just the latest symptom
          ends: bad
      impact: As long as it exists, it will go on hurting people even when everybody follows the rules.
      rebuttals:
        - kind: deny
          text: If the harm were built in, it would be the same everywhere. It varies a great deal with how things are run, so it can be reduced.
        - kind: outweigh
          text: Plenty of things carry a harm that can never be wholly removed, from cars to surgery. We keep them because they are worth it.
      defence: Better management changes how bad it gets, not what it is. Take out the part that does the harm and there is nothing left to keep.
      question: What would your mended version look like, and would it still be the same thing?
    - id: tried
      label: failed reforms
      claim: Reform has been promised again and again without solving the problem.
      paraphrases:
        - We've tried regulating it and nothing changed.
        - It has had enough second chances.
        - Every racing scandal brings a new code and the dogs keep dying.
        - They've been talking about reforming the Security Council for decades.
      paths:
        - chain: "[SUBJECT] | - ends | empty promises | + prolong | avoidable harm"
          because: another review can no longer stand in for action
          ends: bad
      impact: Every fresh start buys a few more years, and somebody has to live through them.
      rebuttals:
        - kind: deny
          text: A few half-hearted reforms do not show that reform is impossible. The serious options have hardly been tried.
        - kind: shrink
          text: Reform does not have to solve everything to be working. Compare things with how they once were, not with perfection.
      defence: The reforms are half-hearted every time for a reason. The pressure fades, and those who profit from the problem are still there.
      question: How many failed attempts would it take before you said enough?
    - id: loopholes
      label: rules that get dodged
      claim: Partial rules are too easy to dodge, while a clean break is clear.
      paraphrases:
        - They'll always find a loophole.
        - Regulators can't watch everything, a total ban is simpler.
        - Lenders just rename their fees to get round the cap.
        - Inspectors only see the farm on the day it's been tidied up.
      paths:
        - chain: "[SUBJECT] | - closes | loopholes | + shelter | abuse"
          because: there are no fine distinctions left to argue over
          ends: bad
      impact: A rule that cannot be policed reassures the public and protects nobody.
      rebuttals:
        - kind: turn
          text: People who dodge partial rules will dodge a total one too. Then they do it out of sight, with no standards at all.
        - kind: shrink
          text: A loophole can be closed once it is found. We do that with tax and safety law all the time, without giving up on either.
      defence: By the time that one gap is closed, the next is in use. It is far easier to see whether something is happening than whether it is being done properly.
      question: Who will check that your rules are kept, every day and everywhere?
    - id: insiders
      label: resistance from insiders
      claim: Those who benefit from it will water down any reform.
      paraphrases:
        - They'll never change it from the inside.
        - The regulators end up in the industry's pocket.
        - Gambling firms lobby until every new limit is toothless.
        - The Lords will never vote to give up their own privileges.
      paths:
        - chain: "[SUBJECT] | - breaks up | vested interests | - block | real change"
          because: insiders lose the position from which they fight back
          ends: good
      impact: The public pays attention for a month. Insiders pay attention all the time, so they write the final draft.
      rebuttals:
        - kind: turn
          text: If insiders are strong enough to weaken a reform, they will fight far harder against being ended. A reform can at least win some of them over.
        - kind: deny
          text: Insiders do lose. Carmakers resisted safety rules and tobacco firms resisted advertising bans, and both had to give way.
      defence: Ending it means winning that fight once. Reform means winning it every year, against people who never go away.
      question: Why would the people who gain from the faults help you to fix them?
    - id: make-room
      label: room for something better
      claim: Propping it up takes resources from better alternatives.
      paraphrases:
        - Stop throwing good money after bad.
        - There are better ways to do the same job, so start again.
        - Money spent cleaning up coal should go to renewables.
        - Instead of patching the benefits system, replace it with a basic income.
      paths:
        - chain: "[SUBJECT] | + frees | money and effort | + build | sound alternatives"
          because: we stop paying for one repair after another
          ends: good
      impact: We bear the harm of the old thing, and go without the better one that we could have had.
      rebuttals:
        - kind: deny
          text: Resources do not flow to something better just because you end the old thing. More often they are swallowed up elsewhere, and nothing is built.
        - kind: outweigh
          text: Starting again costs far more than repair. You lose years of experience, and the replacement will have faults of its own.
      defence: What has been spent is gone either way. The question is where the next effort does most good, and more patching is a poor bet.
      question: If it did not exist already, would you spend anything to create it?
