format: 1
id: security-council-veto
motion: We should abolish the UN Security Council veto
topic_side: against
same: [We should abolish the Security Council veto, We should abolish the UN veto, We should remove the veto power of the permanent members of the UN Security Council, We should end the veto in the United Nations Security Council, We should scrap the P5 veto, The United Nations should abolish the veto, No country should have a veto at the UN, The UN Security Council veto does more harm than good, We oppose the UN Security Council veto, We regret the UN Security Council veto]
opposite: [We should keep the UN Security Council veto, We support the UN Security Council veto, The permanent members of the Security Council should keep their veto, The UN veto does more good than harm]
author: model-written
points:
  - id: atrocities
    side: for
    label: paralysis during atrocities
    claim: The veto stops the United Nations from acting against mass atrocities.
    principle: intervention/first
    paraphrases:
      - One country can block everything while civilians are slaughtered.
      - The Council was deadlocked on Syria for years.
      - Ceasefire resolutions keep getting shot down.
      - The UN is paralysed exactly when it is needed.
    paths:
      - chain: the veto | - blocks | international action | - curbs | mass atrocities
        because: a killer needs only one friend among the permanent members
        starts: topic
        ends: bad
    impact: People under siege are left without monitors, convoys or an arms embargo, even when nearly every government wants to send them.
    example: Russia and China vetoed the referral of Syria to the International Criminal Court.
    rebuttals:
      - kind: deny
        text: What stops action against atrocities is that nobody wants to send troops. No veto was cast over Rwanda, and the world still stood by.
      - kind: shrink
        text: A great power that cannot protect its client with a vote will protect it with weapons. You would gain a resolution, and the killing would go on.
    defence: Much that gets vetoed needs no army, such as an aid crossing, an inquiry or a referral to court. The will was there, and one hand stopped it.
    question: Why should one government be able to block help that all the others want to give?
  - id: equality
    side: for
    label: equality between nations
    claim: It is undemocratic for five states to be able to overrule all the others.
    principle: democratic-legitimacy/first
    paraphrases:
      - Every country should have an equal voice.
      - Why should a handful of powers get special privileges?
      - One vote should not outweigh the rest of the world.
      - Small nations are treated as second-class members.
    impact: Every member is bound by the Council's decisions, yet only five can refuse them. Most of humanity lives under an authority that it cannot check.
    rebuttals:
      - kind: deny
        text: Counting states is not democracy. It gives a tiny island the same weight as China, and a dictator the same vote as an elected leader.
      - kind: outweigh
        text: The Council exists to prevent war between unequal powers. A fair vote that the strong ignore would protect nobody.
    defence: Size might justify a permanent seat or a heavier vote. It cannot justify one state outweighing all the rest put together.
    question: Would you accept a parliament in which the five strongest members could each cancel any law?
  - id: impunity
    side: for
    label: powers above the law
    claim: The veto puts the permanent members above international law.
    principle: checks-on-power/first
    paraphrases:
      - They get to be the judge in their own case.
      - Russia blocked the resolution on its own invasion.
      - The big five and their allies are never held accountable.
      - Superpowers can commit war crimes with no consequences.
    paths:
      - chain: the veto | + guarantees | impunity | + encourages | wars of aggression
        because: an accused power can cancel any decision against itself
        starts: topic
        ends: bad
    impact: The states most able to invade a neighbour are the very ones that the Council can never touch, and their neighbours know it.
    example: Russia vetoed the resolution demanding that it withdraw from Ukraine.
    rebuttals:
      - kind: deny
        text: Armies and nuclear weapons are what put those states beyond reach. Remove the veto and there is still nobody to arrest them.
      - kind: shrink
        text: The permanent members can still be made to pay. The General Assembly can condemn them, and other states can impose sanctions without the Council.
    defence: A Council decision binds every state, so neutral countries would have to stop supplying the aggressor. No Assembly vote can do that.
    question: In what other court may the accused cancel the verdict?
  - id: outdated
    side: for
    label: a relic of wartime
    claim: The veto belongs to the victors of a war fought generations ago.
    principle: conservatism/second
    paraphrases:
      - It reflects the world of 1945.
      - Why do Britain and France have it when India does not?
      - Africa and Latin America are shut out.
      - The permanent five are a leftover from colonial times.
    paths:
      - chain: the veto | + entrenches | an outdated hierarchy | - erodes | the Council's legitimacy
        because: each holder can block any change to its own privileges
        starts: topic
        ends: good
    impact: Much of the Council's work concerns Africa, and most African states were still colonies when its privileges were handed out.
    example: India, the world's most populous country, has no veto, and neither has any state in Africa or Latin America.
    rebuttals:
      - kind: shrink
        text: An outdated list of members is a reason to add new ones. It does not show that the veto itself should go.
      - kind: deny
        text: Those victors are no museum piece. They still hold nearly all the world's nuclear weapons, which is why their consent matters.
    defence: Handing out more vetoes would mean more deadlock, and the new list would go stale in its turn. Only abolition keeps up with a changing world.
    question: If we founded the United Nations today, would you choose these five?
  - id: credibility
    side: for
    label: states bypassing the Council
    claim: Repeated vetoes teach countries to give up on the UN and act alone.
    principle: framework/second
    paraphrases:
      - It makes the United Nations look like a useless talking shop.
      - Nobody trusts a body with such double standards.
      - Coalitions just go around the Council.
      - The organisation is losing all its credibility.
    paths:
      - chain: the veto | + encourages | unilateral action | - undermines | international law
        because: states see no point in asking when refusal is certain
        starts: topic
        ends: good
    impact: Each time a good cause has to go around the Council, it leaves a precedent for the next bad one.
    example: NATO bombed Yugoslavia over Kosovo without the Council's approval, expecting a Russian veto.
    rebuttals:
      - kind: turn
        text: Countries would give up on the UN faster if it passed resolutions that great powers openly defied. Being ignored is worse than being blocked.
      - kind: deny
        text: States act alone when they cannot get their way, whatever the voting rule. The invaders of Iraq lacked even a majority, and went ahead.
    defence: A state that loses a fair vote stands exposed. Today it can blame one obstinate rival and claim that the world was really on its side.
    question: Why would a country in danger go to a Council where its attacker's patron has the last word?
  - id: watered-down
    side: for
    label: watered-down resolutions
    claim: The mere threat of a veto weakens resolutions before they reach a vote.
    paraphrases:
      - Everything is diluted to the lowest common denominator.
      - Many crises never even get on the agenda.
      - The big powers hold drafts hostage to get favours.
      - Without it they would have to persuade others and compromise.
    paths:
      - chain: the veto | + produces | weak resolutions | - undermine | the protection of civilians
        because: drafters cut whatever any permanent member might dislike
        starts: topic
        ends: good
    impact: Months pass in haggling over verbs, and people who needed protection get a statement of concern.
    example: Under Russian pressure, the Council cut the border crossings approved for aid to Syria until only one remained.
    rebuttals:
      - kind: turn
        text: What you call weakening is negotiation. A modest resolution that every great power accepts does more than a bold one that they sabotage.
      - kind: shrink
        text: The threat of a veto has not prevented strong resolutions. The Council has set up war crimes tribunals and authorised the liberation of Kuwait.
    defence: It is hardly negotiation when one side can never lose. A power that might be outvoted would have to offer something in return.
    question: Why would a state ever compromise when it can get its way by saying no?
  - id: walkout
    side: against
    label: keeping great powers in
    claim: Without the veto, the great powers would walk away from the United Nations.
    principle: risk/second
    paraphrases:
      - It would collapse like the League of Nations.
      - America and China would never stay to be outvoted.
      - It is the price of having the superpowers at the table.
      - The big countries would pull their funding and quit.
    paths:
      - chain: the veto | + secures | great power membership | + sustains | international cooperation
        because: strong states stay where their vital interests cannot be outvoted
        starts: topic
        ends: good
    impact: We would lose the one room where rivals must meet, and endanger the refugee and relief work that their money supports.
    example: The United States never joined the League of Nations, and Japan, Germany and Italy all left it.
    rebuttals:
      - kind: deny
        text: Walking away hands the room to your rivals. The Soviet Union boycotted the Council once, saw it authorise war in Korea, and hurried back.
      - kind: shrink
        text: Great powers lose votes in the General Assembly all the time, and they stay. They get too much from membership to leave it.
    defence: They put up with losing in the Assembly because its votes do not bind them. The Council can order sanctions and war, and no superpower will submit to that.
    question: What would Washington or Beijing do on the morning after the Council voted to sanction it?
  - id: great-power-war
    side: against
    label: avoiding great power war
    claim: The veto stops the Council from starting a war between nuclear powers.
    principle: escalation/second
    paraphrases:
      - It has helped to prevent a third world war.
      - It works like a fuse that blows before the house burns.
      - You cannot authorise force against a country with the bomb.
      - It lets superpowers defend their red lines without fighting.
    paths:
      - chain: the veto | - prevents | great power confrontation | + risks | nuclear war
        because: a threatened state can stop a plan by raising its hand
        starts: topic
        ends: bad
    impact: A blocked resolution is a bitter thing. A resolution enforced against a nuclear state could kill more people than all the wars that it was meant to stop.
    example: The Council authorised force in Korea while the Soviet Union was absent, and American and Chinese armies ended up fighting each other.
    rebuttals:
      - kind: deny
        text: Nuclear powers avoid war because they fear each other's weapons. No majority would vote for its own destruction, with or without a veto.
      - kind: turn
        text: By blocking peaceful pressure, the veto leaves great powers to arm opposite sides in other people's wars. That is how they come closest to fighting.
    defence: Nobody votes for a world war. They vote for a no-fly zone or a blockade, and then somebody has to shoot down the first plane.
    question: Who enforces a resolution that a nuclear power has sworn to resist?
  - id: enforcement
    side: against
    label: resolutions that carry weight
    claim: Resolutions passed against a great power's will would simply be ignored.
    principle: enforceability/second
    paraphrases:
      - The UN has no army of its own.
      - The veto only reflects who really holds power.
      - Changing the voting rules will not change the facts on the ground.
      - The Council would become as toothless as the General Assembly.
    paths:
      - chain: abolishing the veto | + produces | unenforceable resolutions | - undermine | international law
        because: a majority of votes does not bring ships or soldiers
        starts: motion
        ends: good
    impact: Once the strong defy the Council as a matter of routine, every warlord learns that its orders are optional.
    example: The General Assembly voted overwhelmingly for Russia to leave Ukraine, and Russia ignored it.
    rebuttals:
      - kind: deny
        text: Most vetoed resolutions concern a great power's smaller friends. Those states cannot shrug off an embargo that the rest of the world observes.
      - kind: outweigh
        text: Even an ignored resolution marks the offender as a lawbreaker, and gives courts and banks grounds to act. A vetoed one gives the victims nothing.
    defence: An embargo is worthless if one superpower keeps supplying its friend. You would have the same impunity, and a Council shown to be powerless as well.
    question: What happens when the resolution passes and China just says no?
  - id: consensus
    side: against
    label: forcing rivals to negotiate
    claim: The veto forces rival powers to negotiate solutions that all of them accept.
    principle: engagement/first
    paraphrases:
      - It makes the big players compromise.
      - Decisions are stronger when East and West both sign up.
      - It encourages consensus and diplomacy.
      - Otherwise blocs would just collect votes instead of talking.
    paths:
      - chain: the veto | + forces | negotiation between rivals | + produces | lasting agreements
        because: no draft can pass until every permanent member tolerates it
        starts: topic
        ends: good
    impact: A ceasefire holds when no great power is arming someone to break it. The people living under it need that more than they need strong wording.
    example: All five permanent members negotiated the peace settlement for Cambodia, and backed the mission that followed.
    rebuttals:
      - kind: turn
        text: A power with a veto has no need to negotiate at all. It is the risk of losing a vote that makes states bargain.
      - kind: outweigh
        text: What the five can all accept is often nothing, or a deal at a small country's expense. People die during the years spent looking for it.
    defence: Each of the five wants things from the Council that the other four can block. That is why far more resolutions are agreed than vetoed.
    question: Why would a majority bother talking to Moscow or Washington if it could simply outvote them?
  - id: intervention
    side: against
    label: a brake on intervention
    claim: The veto stops one bloc from using the Council to license its wars.
    principle: intervention/second
    paraphrases:
      - It protects against a tyranny of the majority.
      - The West could rubber-stamp any invasion it liked.
      - Small members can be bribed or bullied for their votes.
      - It is a check on reckless regime change.
    paths:
      - chain: the veto | - restrains | military intervention | + causes | civilian deaths
        because: an attack needs the consent of powers with opposing interests
        starts: topic
        ends: bad
    impact: A weak and unpopular country could be lawfully attacked by whichever alliance was best at gathering votes.
    example: France and Russia threatened to veto an invasion of Iraq, and it never received the Council's approval.
    rebuttals:
      - kind: deny
        text: The veto does not stop a bloc's wars. Iraq was invaded anyway, and the invaders' own vetoes ensured that they could never be censured.
      - kind: shrink
        text: A large required majority would guard against one bloc just as well. Caution does not require giving a single state the last word.
    defence: Small states on the Council can be won over with aid and threats, however many you require. Only a rival power is too big to buy.
    question: Would you still want majority rule if your adversaries commanded the majority?
  - id: reform
    side: against
    label: limiting the veto instead
    claim: The veto can be restrained without being abolished.
    principle: fixable/first
    paraphrases:
      - Just suspend it in cases of genocide.
      - The permanent five would never agree to give it up, so aim for reform.
      - Make countries justify it in front of the General Assembly.
      - Add new permanent members rather than scrapping it.
    paths:
      - chain: keeping the veto | + allows | gradual reform | + improves | accountability
        because: great powers will discuss limits while their core privilege is safe
        starts: opposite
        ends: good
    impact: Abolition needs the consent of all five holders. Victims gain more from a limit that might be accepted than from a demand that never will be.
    example: The General Assembly now meets to debate every veto that is cast.
    rebuttals:
      - kind: deny
        text: Voluntary restraint binds only those who were not going to use the veto. A power shielding a massacre will just deny that it is one.
      - kind: shrink
        text: Restraints on the veto have been discussed for decades. The chief result is a debate afterwards, and the vetoes keep coming.
    defence: Habits can change without a new Charter. Britain and France have not cast a veto since the Cold War, because the political price became too high.
    question: If the five would not honour a limit, why would they honour abolition?
