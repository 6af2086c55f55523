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
      - chain: the veto | - blocks | arms embargoes | - curb | mass atrocities
        because: the killers' main supplier may hold a permanent seat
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
    paths:
      - chain: the veto | - cancels | majority decisions | + empower | small states
        because: one raised hand outweighs every other vote in the room
        starts: topic
        ends: good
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
      - chain: the veto | + creates | double standards | - erode | respect for international law
        because: the states that judge everyone else can never be judged
        starts: topic
        ends: good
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
      - chain: the veto | - alienates | rising powers | + sustain | international cooperation
        because: India and Brazil rank below countries that they have overtaken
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
      - chain: the veto | - destroys | faith in the UN | + sustains | peaceful diplomacy
        because: the world watches the same plea fail year after year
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
      - chain: the veto | + prolongs | haggling over words | + adds to | civilian deaths
        because: fighting goes on while drafters seek a text that all five accept
        starts: topic
        ends: bad
    impact: Months pass in haggling over verbs, and people who needed protection get a statement of concern.
    example: Under Russian pressure, the Council cut the border crossings approved for aid to Syria until only one remained.
    rebuttals:
      - kind: turn
        text: What you call weakening is negotiation. A modest resolution that every great power accepts does more than a bold one that they sabotage.
      - kind: shrink
        text: The threat of a veto has not prevented strong resolutions. The Council has set up war crimes tribunals and authorised the liberation of Kuwait.
    defence: It is hardly negotiation when one side can never lose. A power that might be outvoted would have to offer something in return.
    question: Why would a state ever compromise when it can get its way by saying no?
  - id: unrepresented
    side: for
    label: the continents left out
    claim: The veto gives outsiders the last word over Africa and Latin America.
    principle: democratic-legitimacy/first
    paraphrases:
      - No African country has one though most missions are there.
      - India has over a billion people and no veto.
      - It's colonialism and shuts out the Global South.
    paths:
      - chain: the veto | - overrides | regional peace plans | + bring | lasting settlements
        because: a distant power can block what a war's neighbours have agreed
        starts: topic
        ends: good
    impact: The people who live with a war, and send the peacekeepers to it, can be overruled by a capital that has nothing at stake but an arms contract.
    example: No African or Latin American country has a permanent seat on the Council.
    rebuttals:
      - kind: deny
        text: Africa's trouble is that it lacks permanent seats, and the African Union is asking for them with the veto attached. Abolition seats nobody new.
      - kind: turn
        text: Without the veto, rich states would buy the few votes that they needed. Poorer countries have often relied on a veto to keep the West's hands off them.
    defence: A new seat is worth little while five members can cancel its vote. Take that power away and the elected members count at once.
    question: Why should Britain be able to overrule the whole of Africa on an African war?
  - id: aid
    side: for
    label: blocked humanitarian aid
    claim: Vetoes cut off food and medicine from civilians in war.
    principle: intervention/first
    paraphrases:
      - Russia closed the aid crossings into Syria.
      - Even humanitarian pauses get blocked.
      - Starving people are used as bargaining chips.
    paths:
      - chain: the veto | - blocks | aid convoys | - relieve | hunger
        because: a besieging government can ask its patron to refuse access
        starts: topic
        ends: bad
    impact: This is no question of sending armies. A family goes without flour because a distant power wants a favour for its ally.
    example: Russian and Chinese vetoes closed border crossings that the UN used to bring aid into Syria.
    rebuttals:
      - kind: deny
        text: Aid gets through when the men with guns let it. A resolution passed over their patron's objection would not open a single checkpoint.
      - kind: shrink
        text: The UN's agencies feed people in dozens of wars with no vote in the Council. A vetoed aid resolution is the rare exception.
    defence: Those Syrian crossings were outside the government's control, and the lorries had been running for years. They stopped for want of a vote and nothing else.
    question: What vital interest of a great power is threatened by a lorry of flour?
  - id: clients
    side: for
    label: protected allies
    claim: The veto lets favoured allies of the great powers break the law freely.
    principle: checks-on-power/first
    paraphrases:
      - America shields Israel and Russia shielded Assad.
      - China covers for Myanmar and North Korea.
      - It's double standards, only friendless states get punished.
    paths:
      - chain: the veto | + shields | client regimes | + commit | war crimes
        because: a patron can stop any sanction or referral to court
        starts: topic
        ends: bad
    impact: A ruler learns that what he does matters less than whose friend he is. His victims learn the same about the law.
    example: Russia and China vetoed the referral of Syria to the International Criminal Court.
    rebuttals:
      - kind: deny
        text: A client is protected by its patron's weapons and money. Take away the veto and it keeps both.
      - kind: turn
        text: A patron who holds a veto can threaten to withhold it. That is one of the few levers that ever moves a stubborn ally.
    defence: A patron can send guns, but it cannot cancel an arrest warrant or make the world's banks ignore sanctions. Only the veto does that.
    question: Why should a war criminal's fate depend on who his friends are?
  - id: shared-threats
    side: for
    label: paralysis on shared dangers
    claim: The veto stops the Council from tackling dangers that face the whole world.
    paraphrases:
      - Russia vetoed the climate security resolution.
      - It took months to say anything about Covid.
      - They killed the panel monitoring North Korea's sanctions.
    paths:
      - chain: the veto | + causes | deadlock | - weakens | global security
        because: any quarrel between great powers spills into unrelated business
        starts: topic
        ends: good
    impact: Bombs and epidemics spread while the Council waits for five rivals to be on good terms. The smallest countries have nowhere else to turn.
    example: A Russian veto ended the expert panel that monitored sanctions on North Korea.
    rebuttals:
      - kind: deny
        text: Climate, disease and proliferation cannot be handled without the largest countries. Outvoting them produces a text and no change.
      - kind: shrink
        text: The Council passes most of what comes before it, and health and climate have their own bodies with no veto. Those move no faster.
    defence: Often all that is needed is for the others to be allowed to get on. The veto lets one state refuse to help and forbid everyone else as well.
    question: Why should one government be able to stop the rest even from monitoring a danger?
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
      - chain: abolishing the veto | + encourages | rival power blocs | + raise | the risk of war
        because: an outvoted power would set up a club of its own
        starts: motion
        ends: bad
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
      - chain: the veto | - rules out | ultimatums to nuclear powers | + risk | world war
        because: no state will approve the use of force against itself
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
      - chain: abolishing the veto | + invites | open defiance | - destroys | the Council's authority
        because: nobody can make a nuclear power obey a vote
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
      - chain: the veto | + ensures | united backing for sanctions | + enables | real pressure
        because: a measure passes only when no great power means to wreck it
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
      - chain: the veto | - deters | regime change | - destroys | national independence
        because: a threatened country needs only one permanent member to object
        starts: topic
        ends: good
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
      - chain: keeping the veto | + allows | voluntary restraint | + protects | civilians
        because: a power can promise to stand aside without rewriting the Charter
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
  - id: bought-votes
    side: against
    label: votes for sale
    claim: Without the veto, Council decisions would go to whoever could buy small states' votes.
    paraphrases:
      - Rotating members get bribed with aid.
      - China would use its loans to get a majority.
      - Tiny countries with nothing at stake would decide on war.
    paths:
      - chain: abolishing the veto | + encourages | vote-buying | - corrupts | the Council's decisions
        because: a few poor temporary members would hold the balance
        starts: motion
        ends: good
    impact: These votes can make a war lawful. They would be cast by governments that need a loan and will be gone from the Council in two years.
    example: The United States cut its aid to Yemen after Yemen voted against authorising the Gulf War.
    rebuttals:
      - kind: deny
        text: America leaned hard on the small members over Iraq and still could not get its majority. Buying many governments is harder than you think.
      - kind: outweigh
        text: A great power that must win over other states at least has to try. With the veto it gets its way for nothing.
    defence: There was little to gain by giving in on Iraq, since France had promised a veto. Make those votes decisive and the pressure will be far greater.
    question: How freely does a poor country vote when its largest creditor is watching?
  - id: majority
    side: against
    label: protection from the majority
    claim: The veto protects unpopular countries from a hostile majority.
    paraphrases:
      - It prevents tyranny of the majority.
      - Look how the General Assembly gangs up on Israel.
      - Dictatorships could outvote the democracies.
    paths:
      - chain: the veto | - restrains | hostile voting blocs | + impose | unjust sanctions
        because: states often vote by alliance rather than on the facts
        starts: topic
        ends: bad
    impact: The Council's orders bind every country, and there is no court of appeal. A majority of governments, many of them unelected, should not hold that power unchecked.
    rebuttals:
      - kind: deny
        text: The veto protects five states and their favourites. Every other unpopular country faces the majority with no shield at all.
      - kind: shrink
        text: A large required majority would guard against ganging up. It need not take the form of one state overruling everyone.
    defence: The five are so divided that almost any country can find one to hear its case. A bloc can reach a high threshold, but it can seldom win over all of them.
    question: Would you let a majority of unelected governments impose binding sanctions on your country?
  - id: burden
    side: against
    label: power and responsibility
    claim: The states that carry the burden of enforcement deserve a special say.
    paraphrases:
      - The P5 pay the bills and have the armies.
      - It just reflects the reality of power.
      - Why should Malta vote America into a war?
    paths:
      - chain: the veto | + secures | great power funding | + sustains | peacekeeping
        because: governments pay for missions that they had the chance to refuse
        starts: topic
        ends: good
    impact: Voting for a mission is free, and mounting one is not. Separate the two, and civilians are promised protection that never arrives.
    rebuttals:
      - kind: deny
        text: Most peacekeepers come from South Asia and Africa, and Japan and Germany pay more than Russia. The veto does not follow the burden.
      - kind: outweigh
        text: No resolution forces a great power to send a soldier. It can decline to help without being able to forbid everyone else.
    defence: Peacekeepers can watch a ceasefire, but reversing an invasion takes a great power. And every member is billed for a mission and bound by sanctions, willing or not.
    question: Who will enforce a decision that the strongest states voted against?
  - id: charter
    side: against
    label: reopening the Charter
    claim: Trying to abolish the veto would tear the UN apart for nothing.
    principle: risk/second
    paraphrases:
      - The P5 can veto the abolition.
      - Amending the Charter needs all five to ratify.
      - You'd have to scrap the UN and start again.
    paths:
      - chain: abolishing the veto | - unravels | the UN Charter | + underpins | international law
        because: the change could only be forced through by breaking the amendment rules
        starts: motion
        ends: good
    impact: The Charter holds the ban on conquest that nearly every state has signed. Today's world would not agree to it a second time.
    rebuttals:
      - kind: deny
        text: That the veto's holders will resist shows that abolition is hard, and does not show that it is wrong. They accepted a larger Council once the rest of the world insisted.
      - kind: turn
        text: The Charter is being torn apart now, by members who invade and then veto the response. Leaving that alone is the greater risk.
    defence: More elected seats cost the five nothing, and this would cost them everything. You can have it only by founding a rival body without them.
    question: How do you remove the veto without either the consent of the five or the wreck of the Charter?
  - id: ukraine
    side: for
    answer_only: true
    label: Russia's veto on Ukraine
    claim: Russia used the veto to block action on its own invasion.
    paraphrases:
      - It vetoed the Ukraine resolution while chairing the meeting.
      - The criminal is sitting on the jury.
      - Zelensky asked what the Council is even for.
    rebuttals:
      - text: What keeps the world's armies out of Ukraine is Russia's nuclear arsenal, and that would survive the veto. The General Assembly condemned the invasion by a huge majority, and not one tank turned round.
  - id: gaza-syria
    side: for
    answer_only: true
    label: Gaza and Syria
    claim: Vetoes blocked ceasefires while civilians were being killed.
    paraphrases:
      - The US vetoed Gaza resolutions again and again.
      - Russia protected Assad more than a dozen times.
      - Fourteen votes to one and the bombing went on.
    rebuttals:
      - text: Ceasefire resolutions did pass on both Gaza and Syria, and the fighting carried on. Wars stop when the combatants and their backers want it, and outvoting a backer does not bring that about.
  - id: supermajority
    side: for
    answer_only: true
    label: a supermajority instead
    claim: A supermajority could replace the veto.
    paraphrases:
      - Require two thirds of the Council.
      - Let the General Assembly override it.
      - A high threshold still stops reckless resolutions.
    rebuttals:
      - text: Any threshold counts flags, and takes no account of force. A dozen small states could still order something that America or China would fight to prevent.
  - id: nobody-leaves
    side: for
    answer_only: true
    label: why the powers would stay
    claim: The great powers would stay in the UN without a veto.
    paraphrases:
      - They gain too much to walk out.
      - The Soviets boycotted once and regretted it.
      - They get outvoted in the General Assembly and stay.
    rebuttals:
      - text: They put up with losing votes that do not bind them. America has walked out of UN bodies over far less, and it need not even leave when it can simply stop paying.
  - id: nukes-deter
    side: for
    answer_only: true
    label: what keeps the peace
    claim: Nuclear deterrence prevents world war, and the veto adds nothing.
    paraphrases:
      - It's mutually assured destruction that keeps the peace.
      - The Cuban crisis wasn't solved by a veto.
      - Nobody would vote to invade Russia anyway.
    rebuttals:
      - text: Deterrence still leaves room for blundering into war through a blockade or a no-fly zone. The veto makes sure that no such step is ever taken with the UN's authority behind it.
  - id: pledges-fail
    side: for
    answer_only: true
    label: failed restraint
    claim: Voluntary limits on the veto have failed.
    paraphrases:
      - Russia and China never signed the code of conduct.
      - Having to explain a veto shames nobody.
      - Reform has been discussed for decades with no result.
    rebuttals:
      - text: Britain and France have not cast a veto since the Cold War, so habits can change. Powers that balk at a modest pledge will certainly not submit to abolition.
  - id: wars-anyway
    side: for
    answer_only: true
    label: wars it never stopped
    claim: The veto does not stop great powers from going to war.
    paraphrases:
      - America invaded Iraq without a resolution.
      - NATO bombed Kosovo regardless.
      - It only blocks the peaceful responses.
    rebuttals:
      - text: The veto denied those wars the UN's blessing, which cost their makers allies and still counts against them. Without it, a superpower that could gather the votes would have the same wars with the law on its side.
  - id: paper-matters
    side: for
    answer_only: true
    label: the force of resolutions
    claim: A resolution matters even when a great power defies it.
    paraphrases:
      - It makes sanctions binding on everyone else.
      - It isolates the aggressor.
      - We don't scrap laws because the powerful break them.
    rebuttals:
      - text: Countries that depend on that power's gas or markets would ignore the resolution too. Once half the world is openly disobeying the Council, its orders stop working on smaller offenders as well.
  - id: league-myth
    side: for
    answer_only: true
    label: the League of Nations
    claim: The League of Nations failed from too much veto rather than too little.
    paraphrases:
      - Every member could block action.
      - Unanimity paralysed it over Manchuria.
      - The UN is repeating the League's mistake.
    rebuttals:
      - text: The League did not count the votes of parties to a dispute, and it duly condemned Japan and Italy. Both walked out, and the UN's founders drew the lesson.
  - id: self-interest
    side: for
    answer_only: true
    label: selfish vetoes
    claim: The veto is used for selfish ends rather than for peace.
    paraphrases:
      - They protect arms deals and allies.
      - China blocked peacekeepers over ties with Taiwan.
      - The five are the world's biggest weapons dealers.
    rebuttals:
      - text: Every state on the Council votes its interests, and would do so under any rule. The veto tells us where a great power will dig in, and I would sooner learn that in a chamber than on a battlefield.
  - id: more-vetoes
    side: for
    answer_only: true
    label: adding permanent members
    claim: Giving the veto to more countries would only make things worse.
    paraphrases:
      - Ten vetoes means twice the deadlock.
      - Adding India just enlarges the club.
      - New seats are pointless while five can block everything.
    rebuttals:
      - text: New permanent members need not have a veto, and several candidates have offered to do without one for now. That widens the Council's voice without driving out the powers that it needs.
  - id: ought
    side: for
    answer_only: true
    label: right before easy
    claim: The difficulty of abolishing the veto is no reason to keep it.
    paraphrases:
      - We're debating should and not could.
      - People said decolonisation was impossible.
      - Enough pressure from the other members can force change.
    rebuttals:
      - text: Suppose that you could abolish it tomorrow. The powers that would have resisted will instead ignore the Council or leave it, so their objection is part of the result.
  - id: league
    side: against
    answer_only: true
    label: the lesson of the League
    claim: The League of Nations shows what happens without the great powers.
    paraphrases:
      - America never joined and Japan and Germany walked out.
      - The veto was the price of having a UN at all.
      - Do you want a repeat of the 1930s?
    rebuttals:
      - text: The League required unanimity, and died because it did nothing while aggressors marched. A Council frozen by the veto is copying that failure.
  - id: no-world-war
    side: against
    answer_only: true
    label: no third world war
    claim: The veto system has prevented a third world war.
    paraphrases:
      - Eighty years without great powers fighting.
      - It got us through the Cold War.
      - The UN was made to save us from hell and not take us to heaven.
    rebuttals:
      - text: The great powers held back for fear of each other's bombs. They fought through Korea, Vietnam and Afghanistan instead, and the veto kept the Council from helping the people who lived there.
  - id: uniting-for-peace
    side: against
    answer_only: true
    label: the General Assembly route
    claim: The UN can already get round a veto.
    paraphrases:
      - Use the Uniting for Peace resolution.
      - The General Assembly condemned Russia anyway.
      - Countries can impose their own sanctions.
    rebuttals:
      - text: The Assembly can only recommend, and national sanctions leak through every state that stays out. Only the Council can bind everyone, and that is the power that the veto locks away.
  - id: atrocity-exception
    side: against
    answer_only: true
    label: an exception for atrocities
    claim: The veto could be suspended only in cases of mass atrocity.
    paraphrases:
      - Back the French and Mexican initiative.
      - Make them justify each veto to the General Assembly.
      - Require two permanent members to block.
    rebuttals:
      - text: A patron will simply deny that there is an atrocity, find a partner, or give its speech and veto anyway. Any limit strong enough to bite meets the same resistance as abolition.
  - id: enlarge
    side: against
    answer_only: true
    label: a larger Council
    claim: The Council needs new members rather than an end to the veto.
    paraphrases:
      - Give India, Brazil and Africa permanent seats.
      - Expand it to reflect today's world.
      - Fix representation instead.
    rebuttals:
      - text: New members with a veto mean more deadlock, and new members without one can be overruled like everybody else. Either way, one state still stops the whole Council.
  - id: rarely-used
    side: against
    answer_only: true
    label: how rarely it is used
    claim: The Council gets most of its work done despite the veto.
    paraphrases:
      - Only a handful are cast each year.
      - It has passed thousands of resolutions.
      - Look at Kuwait and all the peacekeeping missions.
    rebuttals:
      - text: The Council acts where no great power cares, and fails in the worst wars. Counting vetoes also misses every draft that was dropped because one was threatened.
  - id: rwanda
    side: against
    answer_only: true
    label: failures of will
    claim: The UN's worst failures came from lack of will rather than the veto.
    paraphrases:
      - Nobody vetoed action in Rwanda.
      - Srebrenica had a resolution and peacekeepers.
      - No country wants to send its troops.
    rebuttals:
      - text: In Rwanda the permanent members' known opposition kept a strong force from ever being approved in time. Will is sometimes lacking, but when it does exist one state should not be able to cancel it.
  - id: libya
    side: against
    answer_only: true
    label: the Libyan example
    claim: Libya shows the harm done when nobody uses the veto.
    paraphrases:
      - Russia abstained and NATO toppled Gaddafi.
      - A no-fly zone turned into regime change.
      - More interventions would mean more failed states.
    rebuttals:
      - text: Syria had the vetoes that Libya lacked, and far more people died there. The veto also stops the Council from reining in a mission that oversteps, since those running it can block the vote.
  - id: not-democracy
    side: against
    answer_only: true
    label: equality between states
    claim: One vote for each state would be no more democratic than the veto.
    paraphrases:
      - Why should Tuvalu equal China?
      - The UN isn't a world parliament.
      - Half those governments were never elected.
    rebuttals:
      - text: If population or elections are the test, the veto fails it worse, since India has none and unelected rulers do. A broad majority drawn from every region is imperfect, and still fairer than one government.
  - id: our-shield
    side: against
    answer_only: true
    label: the West's own shield
    claim: Democracies need the veto to protect their own interests.
    paraphrases:
      - America would never let the UN overrule Congress.
      - Britain would lose its influence.
      - We could be sanctioned by Russia and China's friends.
    rebuttals:
      - text: The Western democracies usually win votes in the Council, and it is their resolutions that Russia blocks. If they cannot persuade even a handful of members, they may be in the wrong.
  - id: symptom
    side: against
    answer_only: true
    label: a symptom of rivalry
    claim: The veto only reflects divisions that would exist without it.
    paraphrases:
      - It's a symptom and not the cause.
      - Russia would still have nukes and still back its allies.
      - Changing the voting rules doesn't change power.
    rebuttals:
      - text: If the veto changed nothing, its holders would not cling to it. Their armies let them misbehave, but only the veto makes it unlawful for the Council to respond.
  - id: iran-deal
    side: against
    answer_only: true
    label: what unity has achieved
    claim: The Council's successes came from all five powers agreeing.
    paraphrases:
      - The Iran deal worked because Russia and China were on board.
      - North Korea sanctions needed Beijing.
      - Unanimity is what gives a resolution weight.
    rebuttals:
      - text: The five would be just as free to agree without a veto, and would have more reason to bargain. Today a holdout can refuse everything and lose nothing.
