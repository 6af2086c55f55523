format: 1
id: policy
points:
  - id: prevention
    stance: pro
    fits: [restrict, abolish, permit, require, fund, policy, choice]
    label: acting early
    claim: It prevents problems that would cost far more to put right later.
    paraphrases:
      - Prevention is better than cure.
      - It pays for itself in the long run.
      - Free check-ups are cheaper than treating people in A and E.
      - Building flood defences now saves us rebuilding the whole town afterwards.
    paths:
      - chain: '[SUBJECT] | + enables | early action | - heads off | expensive crises'
        because: small problems can be caught before they have grown
        ends: bad
    impact: We pay either way. The only difference is whether somebody has to suffer before we do.
    rebuttals:
      - kind: shrink
        text: With prevention you pay for everyone, including all those who would have been fine. The saving comes only from the few who would not.
      - kind: deny
        text: Nearly every scheme is sold as saving money later. The bill is certain, and the saving is a forecast that nobody will be held to.
    defence: One crisis avoided pays for a great many precautions. And some damage cannot be repaired afterwards at any price.
    question: How bad does the problem have to get before you would act on it?
  - id: consistency
    stance: pro
    fits: [restrict, abolish, permit, require, fund, policy]
    label: treating like cases alike
    claim: It only applies a principle that we already accept in similar cases.
    paraphrases:
      - We already do this for other things, so why not here?
      - The current law is a double standard.
      - Alcohol is legal and it's worse than cannabis.
      - We make people wear seat belts, so helmets are no different.
    paths:
      - chain: '[SUBJECT] | - removes | double standards | - erode | respect for law'
        because: similar cases finally get the same answer
        ends: good
    impact: People in the same position are being treated differently, and nobody can give the losers a reason.
    rebuttals:
      - kind: deny
        text: Two cases can look alike and still differ in scale, risk and who is affected. Pointing to something we already do does not show that this is the same.
      - kind: turn
        text: An inconsistency can be fixed in either direction. Perhaps it is the thing we already do that is the mistake.
    defence: If the cases differ, name the difference and show why it matters. Being used to one of them does not count.
    question: Where exactly is the line between this and the cases that you already accept?
  - id: cost
    stance: con
    fits: [restrict, require, fund, policy]
    label: the cost
    claim: It uses up money and staff that are needed more urgently elsewhere.
    paraphrases:
      - It's too expensive and we can't afford it.
      - Who is going to pay for all this?
      - The billions for a Mars mission should go to hospitals.
      - Police have better things to do than chase people for littering.
    paths:
      - chain: '[SUBJECT] | - drains | public budgets | + sustain | essential services'
        because: every new scheme has to be staffed and paid for
        ends: good
    impact: The price is paid by someone you never see, who waits longer for an operation or a home.
    rebuttals:
      - kind: outweigh
        text: You have counted the cost of acting and left out the cost of doing nothing. That bill arrives every year, for as long as the problem lasts.
      - kind: deny
        text: Money saved here does not go to the worthiest cause you can name. It disappears into the general budget, and the problem stays.
    defence: Budgets are finite, however good the cause. It is not enough for this to do some good, when it has to beat whatever gets cut.
    question: What would you cut to pay for it?
  - id: slippery-slope
    stance: con
    fits: [restrict, abolish, permit, require, fund, policy]
    label: the precedent
    claim: It sets a precedent that will be used to justify going much further.
    paraphrases:
      - This is a slippery slope.
      - Once you open that door, where does it end?
      - First it's euthanasia for the dying, then it's for anyone who feels a burden.
      - If they can ban fizzy drinks, they'll come for burgers next.
    paths:
      - chain: '[SUBJECT] | + sets | a precedent | + invites | extreme measures'
        because: the reasons given for one step also support the next
        ends: bad
    impact: By the time we reach the step that you would hate, the principle you need to resist it has been given away.
    rebuttals:
      - kind: deny
        text: There is no slope, because each further step needs its own argument and its own vote. We draw lines all the time, and hold them.
      - kind: shrink
        text: Warning about what this might lead to is not an objection to this. If a later proposal is bad, we can refuse it when it comes.
    defence: The next vote is not taken from where we stand today. Each step makes the one after it look small.
    question: What in your reasoning tells us where to stop?
  - id: abuse-of-power
    stance: con
    fits: [restrict, require, policy]
    label: abuse of the power
    claim: It hands officials a power that will sooner or later be abused.
    paraphrases:
      - You can't trust the government with this.
      - Imagine it in the hands of the worst leader we could elect.
      - A fake news law will be used to shut up journalists.
      - Anti-terror powers end up being used on peaceful protesters.
    paths:
      - chain: '[SUBJECT] | + widens | official discretion | + invites | abuse of power'
        because: someone in authority must decide whom the rules apply to
        ends: bad
    impact: Those hit first are the critics and the unpopular, whom few people will hurry to defend.
    rebuttals:
      - kind: deny
        text: A power can be narrowly written, and checked by courts and the press. That is how we live safely with police and tax inspectors.
      - kind: outweigh
        text: You fear that officials might one day abuse this. I set that possibility against a harm that is going unchecked today.
    defence: The safeguards are run by the same state that they are meant to restrain. They get loosened in the first emergency, and the power stays.
    question: Would you be happy to give this power to the politician you trust least?
