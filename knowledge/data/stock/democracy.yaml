format: 1
id: democracy
points:
  - id: money-in-politics
    stance: pro
    label: money in politics
    claim: It weakens the hold that wealthy interests have over politics.
    paraphrases:
      - The rich shouldn't be able to buy elections.
      - It takes power away from donors and lobbyists.
      - If the state funded parties, they wouldn't owe the oil companies anything.
      - A randomly chosen citizen has no campaign for billionaires to pay for.
    paths:
      - chain: '[SUBJECT] | - curbs | donor influence | - undermines | political equality'
        because: leaders have less need to please those with deep pockets
        ends: good
    impact: An equal vote means little if the options were chosen beforehand by whoever paid.
    rebuttals:
      - kind: deny
        text: Money in politics finds another route. Close one, and it flows into lobbying, friendly media and jobs after office.
      - kind: turn
        text: Money is how an unknown challenger gets heard. Weaken it, and you favour those who already have fame or office.
    defence: Each detour makes influence dearer and less certain. We do not leave the front door open because a burglar might try the window.
    question: What do you think large donors expect in return?
  - id: unelected
    stance: con
    label: unelected power
    claim: It shifts power to people whom voters cannot remove.
    paraphrases:
      - That's undemocratic, because nobody elected them.
      - Decisions get made by an elite with no mandate.
      - Why should nine judges overrule a whole parliament?
      - Tech bosses shouldn't be the ones deciding what we can say.
    paths:
      - chain: '[SUBJECT] | - weakens | democratic control | + protects | the public interest'
        because: key decisions are taken out of reach of the ballot box
        ends: good
    impact: People must live under decisions that they had no part in and have no peaceful way to reverse.
    rebuttals:
      - kind: turn
        text: Not facing voters is what lets someone make an honest, unpopular call. That is why we do not elect auditors or referees.
      - kind: shrink
        text: Unelected bodies still work within laws that elected ones write. If they overreach, their power can be taken back.
    defence: A referee applies rules that others have made. Choosing between people's interests is politics, and those who do it should face the people.
    question: If they get it badly wrong, how do we get rid of them?
  - id: incumbents
    stance: con
    label: entrenching those in power
    claim: It helps those already in power to keep challengers out.
    paraphrases:
      - The ruling party will rig it in its own favour.
      - It entrenches the establishment.
      - Funding parties by past votes means a new party never gets started.
      - The government will write voter ID rules that hit the other side's supporters.
    paths:
      - chain: '[SUBJECT] | + entrenches | incumbents | - stifle | political competition'
        because: those in office get to shape the details to suit themselves
        ends: good
    impact: Rulers who cannot lose have no need to listen, and discontent is left with no lawful way out.
    rebuttals:
      - kind: deny
        text: Incumbents need not control the details. Those can be left to an independent body, with rivals and courts watching.
      - kind: shrink
        text: Those in power have advantages under any arrangement, and still get thrown out. A small edge does not save a government that people are sick of.
    defence: Somebody appoints the independent body. And a small edge is enough to settle every close contest.
    question: Why would those in power design this in a way that could cost them power?
