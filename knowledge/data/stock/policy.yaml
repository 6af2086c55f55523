format: 1
id: policy
points:
  - id: protects-vulnerable
    stance: pro
    fits: [restrict, abolish, permit, require, fund, policy]
    label: protecting the vulnerable
    claim: It protects vulnerable people who cannot protect themselves.
    paraphrases:
      - The weakest in society need someone to look out for them.
      - This is a safety net for the people most at risk.
      - Old people get talked into these loans and have nobody on their side.
      - A kid can't stop their parents smoking in the car, so the law has to.
    paths:
      - chain: "[SUBJECT] | + provides | basic protection | - prevents | lasting hardship"
        because: people with little power cannot secure fair treatment alone
        ends: bad
    impact: The comfortable will manage whichever of us wins. People with no money and nobody to speak for them have only what the law gives them.
    rebuttals:
      - kind: deny
        text: The most vulnerable are the people a policy is least likely to reach. They do not know their rights, and they cannot afford to claim them.
      - kind: turn
        text: Protecting the vulnerable usually means deciding for them. People who had few options end up with even less say over their own lives.
    defence: Protection that misses some people still reaches others. Leave things as they are and every one of them is on their own.
    question: What do you offer the person who has no way of looking after themselves?
  - id: clear-rules
    stance: pro
    fits: [restrict, permit, require, policy]
    label: clear rules
    claim: It gives everyone one clear rule, so people know where they stand.
    paraphrases:
      - Right now it's a grey area and nobody knows what is allowed.
      - A single standard is simpler than a confusing patchwork.
      - If phones are banned in every school, teachers don't have to argue it out each lesson.
      - Doctors need to know for sure whether helping a patient die will get them prosecuted.
    paths:
      - chain: "[SUBJECT] | + creates | legal certainty | - prevents | costly disputes"
        because: everyone can check the same standard before acting
        ends: bad
    impact: When the rules are vague, the people with lawyers push their luck and everybody else backs down.
    rebuttals:
      - kind: deny
        text: A rule only looks clear until it meets a real case. Someone has to define every term, and the arguing simply moves to the definitions.
      - kind: outweigh
        text: Being clear does not make a rule right. I would rather have some doubt than the certainty of the wrong answer.
    defence: Every line has a few hard cases at its edge. Without a line, every case is a hard case.
    question: How is anyone meant to do the right thing when the answer depends on whom they ask?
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
      - chain: "[SUBJECT] | + enables | early action | - heads off | expensive crises"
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
  - id: incentives
    stance: pro
    fits: [restrict, abolish, permit, require, fund, policy]
    label: changing incentives
    claim: It changes the incentives, so that doing the right thing pays.
    paraphrases:
      - People respond to rewards and costs.
      - This gives them a reason to change their behaviour.
      - Once shops charged for plastic bags, everyone started bringing their own.
      - If companies get a tax break for apprentices, they'll take more on.
    paths:
      - chain: "[SUBJECT] | + rewards | responsible behaviour | - reduces | social harm"
        because: people weigh what each option will cost them
        ends: bad
    impact: Nobody has to become a saint. People follow their own interest, and the rest of us are better off for it.
    rebuttals:
      - kind: turn
        text: Set an incentive and people chase the incentive. They do whatever gets counted, and neglect the thing you really wanted.
      - kind: deny
        text: Incentives only move people who have a real alternative. Those acting from habit or need will carry on just as before.
    defence: Some people will not budge, but many are close to the line. A small push repeated over all their decisions is a large change.
    question: Why would anyone change while carrying on is still the better deal?
  - id: works-elsewhere
    stance: pro
    fits: [restrict, abolish, permit, require, fund, policy]
    label: success elsewhere
    claim: Similar measures have worked in other places, so it can work here.
    paraphrases:
      - Other countries already do this and it's been a success.
      - It's tried and tested abroad.
      - Australia made voting compulsory and the sky didn't fall in.
      - Just look at how well Portugal's approach to drugs has gone.
    paths:
      - chain: "[SUBJECT] | + draws on | proven methods | - reduce | costly mistakes"
        because: governments can study what others have already tried
        ends: bad
    impact: Others have taken the risk of going first. If we ignore what they learned, our own people go without for no reason.
    rebuttals:
      - kind: deny
        text: Success in another country comes with that country's wealth, habits and institutions. You can copy the law, but you cannot copy those.
      - kind: shrink
        text: We hear about the places where a policy worked, and never the ones that quietly dropped it. A chosen example is not a track record.
    defence: Places differ, but people want and fear much the same things. It is for you to name the difference that would make this fail.
    question: What is so unusual about us that it would not work here?
  - id: voluntary-failed
    stance: pro
    fits: [restrict, require, policy]
    label: the limits of goodwill
    claim: Leaving it to goodwill has failed, because whoever acts alone loses out.
    paraphrases:
      - Self-regulation hasn't worked.
      - Nobody will go first unless everyone has to.
      - Food companies promised to cut sugar for years and nothing happened.
      - No club will cap its wages while its rivals keep on spending.
    paths:
      - chain: "[SUBJECT] | - ends | free riding | - undermines | collective action"
        because: rivals are all held to the same standard at once
        ends: good
    impact: As things stand, the decent pay for their decency and the careless pocket the difference.
    rebuttals:
      - kind: deny
        text: Voluntary change is slow, but slow is not the same as failed. Customers, neighbours and reputation all reward the one who moves first.
      - kind: turn
        text: Replace goodwill with a rule and the minimum becomes the target. Those who were doing more by choice have a reason to stop.
    defence: Reputation moves the few who are being watched. The rest can wait for ever, and waiting is what pays.
    question: Who do you expect to go first, when their rivals get to carry on?
  - id: third-parties
    stance: pro
    fits: [restrict, require, policy]
    label: harm to bystanders
    claim: It protects bystanders from harm that they never agreed to.
    paraphrases:
      - Your freedom ends where it starts hurting other people.
      - It isn't only the person doing it who pays the price.
      - I never chose to breathe in somebody else's smoke.
      - The factory keeps the profit and the village downstream gets the pollution.
    paths:
      - chain: "[SUBJECT] | - curbs | careless conduct | - endangers | public safety"
        because: those who impose a cost finally have to answer for it
        ends: good
    impact: A bystander gets none of the benefit and has no say in the risk. The law is the only voice they have.
    rebuttals:
      - kind: shrink
        text: Almost everything we do touches some bystander. You need to show a serious and direct harm, or that argument would let you control anything.
      - kind: deny
        text: Where someone really harms a bystander, they can be made to answer for that harm. It is no reason to burden all those who hurt nobody.
    defence: A remedy afterwards needs a victim who can trace the harm and afford to sue. Most can do neither.
    question: Why should someone who had no say in a decision have to bear its cost?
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
      - chain: "[SUBJECT] | - removes | double standards | - erode | respect for law"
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
      - chain: "[SUBJECT] | + builds | public support | + drives | lasting reform"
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
  - id: oversight
    stance: pro
    fits: [permit, require, policy]
    label: proper oversight
    claim: It brings the issue under proper oversight, so problems get noticed.
    paraphrases:
      - Once it's official we can monitor it.
      - There will be records and someone to complain to.
      - If home schoolers had to register, we'd know which children were falling behind.
      - Making firms publish their pay gaps means they can't hide them.
    paths:
      - chain: "[SUBJECT] | + brings | public scrutiny | - stops | hidden wrongdoing"
        because: somebody is given the job of keeping watch
        ends: bad
    impact: A harm that nobody records is a harm that nobody has to fix. Its victims are told that they are isolated cases.
    rebuttals:
      - kind: deny
        text: Oversight mostly sees what people choose to report. The honest fill in the forms, and the worst offenders write whatever is wanted.
      - kind: turn
        text: Official oversight works as a seal of approval. People drop their guard, trusting a watchdog that has too few staff to look.
    defence: A false report is evidence that can be checked and punished. With no oversight there is not even a lie to catch.
    question: Without this, how would you ever find out that something was going wrong?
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
      - chain: "[SUBJECT] | - drains | public budgets | + sustain | essential services"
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
  - id: enforcement
    stance: con
    fits: [restrict, require, policy]
    label: enforcing it
    claim: It cannot be enforced, because breaches are too hard to detect.
    paraphrases:
      - There's no way to police this.
      - People will just ignore the rule and never get caught.
      - How would you even know if a parent smacked their child at home?
      - Kids will just lie about their age to get on social media.
    paths:
      - chain: "[SUBJECT] | + creates | unenforced rules | - erode | respect for law"
        because: officials can only ever check a tiny share of cases
        ends: good
    impact: The honest bear the burden, the dishonest carry on, and everyone learns that rules are optional.
    rebuttals:
      - kind: deny
        text: Enforcement does not mean catching everyone. Most people follow a rule because it is the rule, and spot checks move many of the rest.
      - kind: shrink
        text: Even patchy enforcement stops the large and blatant cases. Partial success is still more than we get by not trying.
    defence: People comply while they believe that others do. Once they see breaches go unpunished, that habit collapses.
    question: Who exactly is going to check, and how will they know?
  - id: loopholes
    stance: con
    fits: [restrict, require, fund, policy]
    label: legal loopholes
    claim: Those with money and lawyers will find legal ways around it.
    paraphrases:
      - People will game the system.
      - It'll be full of loopholes for the well connected.
      - The rich will just put their houses in a trust to dodge the tax.
      - Companies will relabel their staff as contractors and carry on.
    paths:
      - chain: "[SUBJECT] | + invites | legal avoidance | - undermines | fair treatment"
        because: any definition can be met on paper and dodged in practice
        ends: good
    impact: The people it was aimed at walk away, and it lands on those too small to hire an adviser.
    rebuttals:
      - kind: deny
        text: Loopholes are a matter of drafting. A law can look at what an arrangement really does, and be tightened when a new trick appears.
      - kind: shrink
        text: Using a loophole costs money and carries risk, so many will find it easier to comply. A few escaping is better than everyone escaping.
    defence: A loophole takes an afternoon to find and years to close. The people looking are better paid than the people drafting.
    question: What stops someone from doing the same thing under a different name?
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
      - chain: "[SUBJECT] | + sets | a precedent | + invites | extreme measures"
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
      - chain: "[SUBJECT] | + widens | official discretion | + invites | abuse of power"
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
  - id: hits-poorest
    stance: con
    fits: [restrict, abolish, permit, require, fund, policy]
    label: the burden on the poor
    claim: Its burden falls hardest on the poorest.
    paraphrases:
      - It's regressive, and the rich won't even notice.
      - Low-income families are the ones who will suffer.
      - A fuel tax hammers people who have to drive an old car to work.
      - A fine for not voting is nothing to a banker and a week's food to a cleaner.
    paths:
      - chain: "[SUBJECT] | + adds to | financial strain | + deepens | poverty"
        because: people without savings have the fewest ways to adapt
        ends: bad
    impact: What is a nuisance to a comfortable family can be the rent to a struggling one.
    rebuttals:
      - kind: turn
        text: The poorest also suffer most from leaving things as they are. The rich can buy their way out of a problem, and the poor need it solved.
      - kind: shrink
        text: A burden on the poorest can be eased with exemptions or support. That is a reason to design this well, and no reason to drop it.
    defence: Help for the losers is always promised, and it is the first thing cut. Even while it lasts, many of the neediest never claim it.
    question: How is a family with nothing to spare supposed to adjust?
  - id: one-size
    stance: con
    fits: [restrict, abolish, require, policy]
    label: one size fitting all
    claim: It forces one answer on people whose circumstances are very different.
    paraphrases:
      - A blanket rule ignores individual situations.
      - This should be decided case by case.
      - A car ban might suit London but not a village with one bus a day.
      - Some people are fit to work at seventy and others are worn out at sixty.
    paths:
      - chain: "[SUBJECT] | - overrides | local judgement | + produces | sensible decisions"
        because: distant rule makers cannot see the details of each case
        ends: good
    impact: The people who do not fit the pattern get an answer that everyone on the spot knows to be wrong.
    rebuttals:
      - kind: turn
        text: Deciding case by case favours whoever argues best or knows the right person. One rule for all is what protects everybody else.
      - kind: shrink
        text: Unusual circumstances can be met with a few exceptions. They do not justify giving up on the great majority whom a rule suits.
    defence: Exceptions cover only what the drafters thought of, and have to be begged for. The people on the spot already know what their case needs.
    question: What happens to the person for whom this is plainly the wrong answer?
  - id: resentment
    stance: con
    fits: [restrict, abolish, permit, require, fund, policy]
    label: public resentment
    claim: People will resent having it imposed and turn against its whole aim.
    paraphrases:
      - There'll be a huge backlash.
      - The public won't accept it and they'll dig their heels in.
      - Raise petrol prices and you get riots and climate sceptics elected.
      - Forcing kids to learn a language just makes them hate it.
    paths:
      - chain: "[SUBJECT] | + provokes | public resentment | - undermines | lasting reform"
        because: people who feel overruled look for a way to hit back
        ends: good
    impact: The next government wins by promising to undo it, and nobody dares touch the issue for years.
    rebuttals:
      - kind: shrink
        text: Resentment peaks before a change and fades once people live with it. Seat belt laws and smoke-free pubs were both hated at first.
      - kind: outweigh
        text: Every reform worth having was resented by somebody. If anger is enough to stop us, the angriest people get a veto.
    defence: We remember the changes that people came to accept, and forget those that were repealed. Anger lasts when the loss is felt every day.
    question: How will it survive an election if the people affected hate it?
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
      - chain: "[SUBJECT] | + breeds | complacency | - delays | real solutions"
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
  - id: red-tape
    stance: con
    fits: [restrict, require, fund, policy]
    label: red tape
    claim: It will bury ordinary people in forms, checks and delays.
    paraphrases:
      - It would be a bureaucratic nightmare.
      - The admin is far too complicated to work in practice.
      - Means-testing means thirty pages of forms, so people give up.
      - Nurses will spend their shifts ticking boxes instead of seeing patients.
    paths:
      - chain: "[SUBJECT] | + generates | paperwork | - crowds out | useful work"
        because: people have to prove that they meet each condition
        ends: good
    impact: Hours go on satisfying an office, and those least good with forms lose out however strong their case.
    rebuttals:
      - kind: shrink
        text: The paperwork is heaviest at the start and soon becomes routine. Most of it can ride on records that are kept already.
      - kind: outweigh
        text: What you call red tape is how we check that something is done properly. A form is a small price beside the harm that it catches.
    defence: Paperwork grows with time. Every mistake adds a new check, and nobody is ever rewarded for removing one.
    question: Who fills in all the forms, and what do they stop doing to find the time?
