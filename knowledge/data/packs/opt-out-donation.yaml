format: 1
id: opt-out-donation
motion: We should make organ donation opt-out
topic_side: for
same: [We should adopt opt-out organ donation, We should introduce presumed consent for organ donation, Organ donation should be opt-out, We should make everyone an organ donor by default, We should presume consent to organ donation, We should automatically register adults as organ donors, We support opt-out organ donation, We support deemed consent for organ donation, Opt-out organ donation is better than opt-in, Opt-out organ donation does more good than harm]
opposite: [Organ donation should be opt-in, We should require explicit consent for organ donation, We oppose presumed consent for organ donation, Opt-out organ donation does more harm than good]
author: model-written
points:
  - id: more-organs
    side: for
    label: shorter transplant lists
    claim: Making donation the default would provide more organs for dying patients.
    principle: public-health/first
    paraphrases:
      - Opt-out saves lives by increasing the number of donors.
      - People die every day waiting for a transplant.
      - One body can save several people.
      - Presumed consent would ease the organ shortage.
    paths:
      - chain: opt-out donation | + increases | organ transplants | - prevent | early deaths
        because: most people stay with whatever the default is
        starts: topic
        ends: bad
    impact: Very few people die in a way that allows donation. Each chance missed can mean several patients who never get the call.
    rebuttals:
      - kind: deny
        text: More presumed donors on paper do not mean more transplants. Doctors still ask the family, and countries that switched have often seen little change.
      - kind: shrink
        text: The supply of organs is limited mostly by how people die and by intensive care beds. A new default alters neither.
    defence: Families are asked, but the question changes when donation is the starting point. With donors so scarce, even a few more agreements save lives every year.
    question: Why should a missing form count against the patient who needs a heart?
  - id: real-wishes
    side: for
    label: what most people want
    claim: Opt-out honours the many willing donors who never get round to registering.
    paraphrases:
      - Most people support donation but never sign up.
      - Forgetting a form shouldn't stop you being a donor.
      - The default ought to match the majority's wishes.
      - People put off thinking about their own death.
    paths:
      - chain: opt-out donation | - removes | registration barriers | - frustrate | donors' wishes
        because: a willing person no longer needs to fill in anything
        starts: topic
        ends: good
    impact: Any system has to guess about those who said nothing. Opt-in guesses no, and buries organs that their owners would gladly have given.
    rebuttals:
      - kind: deny
        text: Approving of donation in general is not deciding to give your own organs. Many who never register are unsure, and their silence reflects that.
      - kind: outweigh
        text: The two mistakes are not equal. Missing a willing donor loses a gift, while taking from an unwilling one violates their body.
    defence: Someone who objects deeply has a strong reason to register that, while a mildly willing person forgets. So a default of yes gets fewer people wrong.
    question: If most people would donate, why should we assume that they would refuse?
  - id: choice-kept
    side: for
    label: the freedom to refuse
    claim: Opt-out leaves everyone free to refuse donation.
    principle: greater-good/first
    paraphrases:
      - Nobody is forced to give their organs.
      - If you object you just tick a box.
      - Religious people can take their names off the list.
      - You still have the choice and only the default changes.
    impact: An objector gives up a few minutes, once, and needs no reason. That is very little to ask when someone else may gain decades.
    rebuttals:
      - kind: deny
        text: You are only free to opt out if you know that you must. Someone who never heard of the rule has had the choice made for them.
      - kind: turn
        text: The policy gains organs only from people who fail to act. If everyone really used the freedom that you promise, it would gain nothing.
    defence: We can write to every household and offer the refusal at every surgery. The family can also speak up for anyone who objected and never recorded it.
    question: What is an objector prevented from doing, when one form keeps their body untouched?
  - id: families
    side: for
    label: easing the family's decision
    claim: A default of donation spares grieving families an agonising guess.
    paraphrases:
      - Relatives shouldn't have to decide at the worst moment of their lives.
      - Families say no because they don't know what the person wanted.
      - It makes the bedside conversation easier for nurses.
      - Next of kin often regret refusing afterwards.
    paths:
      - chain: opt-out donation | - reduces | uncertainty at the bedside | + deepens | family distress
        because: relatives know that the person could have refused and did not
        starts: topic
        ends: bad
    impact: People in shock say no because it feels safest. A clear starting point lifts that weight, and lets some good come from the death.
    rebuttals:
      - kind: deny
        text: A default tells a family nothing about what their son wanted. They are still left wondering whether he agreed or just never noticed.
      - kind: turn
        text: A signed donor card gives relatives real certainty. Tell people that donation is automatic and fewer will leave one, so more families have to guess.
    defence: People can still record a positive yes. For all the rest, relatives need only say whether they knew of an objection, which is far easier than making the decision.
    question: Is the hour after a sudden death the best time to ask a family to decide from nothing?
  - id: reciprocity
    side: for
    label: giving as the norm
    claim: Since nearly everyone would accept an organ, giving one should be the norm.
    principle: norms/first
    paraphrases:
      - If you would take a transplant you should be ready to donate.
      - The dead have no use for their organs.
      - Donating is a civic duty that costs you nothing.
      - It changes the culture so that donation is expected.
    paths:
      - chain: opt-out donation | + normalises | giving organs | + strengthens | social solidarity
        because: the law treats helping after death as the ordinary thing
        starts: topic
        ends: good
    impact: All of us are covered by the transplant system without signing up. It is only fair that we start on the giving side as well.
    rebuttals:
      - kind: deny
        text: Medical care is given by need, and runs up no debt against your body. Being willing to accept a gift of an organ does not mean that you owe one.
      - kind: outweigh
        text: However good it is to give organs, what happens to a body matters deeply to many people. A norm like that has to be won by persuading them.
    defence: Nobody is refused a transplant for opting out, so no debt is collected. We only assume that people would do for others what they hope others would do for them.
    question: Would you turn down a heart from someone who had simply never opted out?
  - id: savings
    side: for
    label: getting patients off dialysis
    claim: Extra transplants under opt-out would free money now spent on dialysis.
    paraphrases:
      - A new kidney is cheaper than years on a machine.
      - Presumed consent saves the health service money.
      - Recipients can return to work and leave hospital behind.
      - Changing the default costs less than endless donor recruitment.
    paths:
      - chain: opt-out donation | - reduces | long-term dialysis | - drains | health budgets
        because: each extra donor can supply two patients with kidneys
        starts: topic
        ends: good
    impact: A kidney patient gets their week back, and the nurses and money go to someone else who needs them.
    rebuttals:
      - kind: shrink
        text: Opt-out needs a secure register and a publicity campaign that never ends, since new adults must always be told. That eats into any saving on dialysis.
      - kind: outweigh
        text: Saving money is the worst reason to give for presuming consent. It tells the public that hospitals have a financial interest in their organs.
    defence: An opt-in system pays for a register and advertising too. Each working kidney goes on saving the cost of dialysis year after year.
    question: Why keep paying for dialysis while usable kidneys are cremated?
  - id: silence
    side: against
    label: silence is not consent
    claim: Failing to object is not the same as consenting to give your organs.
    principle: ends-and-means/second
    paraphrases:
      - Presumed consent is no consent at all.
      - Doctors need a clear yes before they take anything.
      - Not filling in a form doesn't mean that I agree.
      - Organs will be removed from people who never wanted it.
    impact: Medicine rests on asking first. Here we would drop that rule for people who can never correct the mistake.
    rebuttals:
      - kind: turn
        text: Silence is not refusal either, yet opt-in treats it as one. Since most people favour donation, your default overrides more wishes than mine.
      - kind: deny
        text: Silence can carry meaning when the rule is well known and refusing is easy. If you leave no will, the law shares out your estate on just that basis.
    defence: An estate has to go to somebody, but organs do not have to be removed. When we do not know, leaving a body alone is the one course that needs no permission.
    question: What other operation would you allow because the patient had not said no?
  - id: state-ownership
    side: against
    label: who owns your body
    claim: Opt-out treats our bodies as the state's property unless we reclaim them.
    principle: greater-good/second
    paraphrases:
      - My organs don't belong to the government.
      - A donation should be a gift freely given.
      - I shouldn't have to register to keep my own body.
      - Taking by default is more like a tax than generosity.
    impact: A right that you must apply for has become a permission. And what was a person's last act of generosity becomes a routine collection.
    rebuttals:
      - kind: deny
        text: An owner does not have to take no for an answer. Under opt-out your refusal is final and needs no reason, so your body remains yours.
      - kind: outweigh
        text: The dead lose nothing that they can feel, and the living patient loses everything. A symbolic worry about ownership should not cost someone a heart.
    defence: We respect the wishes of the dead about their money, even when the living need it more. Their bodies deserve at least that much.
    question: Would you let the state take people's savings for hospitals unless they had registered an objection?
  - id: unaware
    side: against
    label: those who never hear
    claim: People least able to opt out would become donors against their beliefs.
    principle: the-vulnerable/second
    paraphrases:
      - Homeless people and those who can't read won't know about the register.
      - Some believers need to be buried whole.
      - Not everyone has internet access or speaks the language.
      - Minorities with religious objections will be caught out.
    paths:
      - chain: opt-out donation | + risks | unwanted organ removal | - violates | freedom of conscience
        because: official letters miss people with no address or little literacy
        starts: topic
        ends: good
    impact: The well-informed keep control of their bodies. The isolated lose it, and may have nobody at the bedside to speak for them.
    rebuttals:
      - kind: shrink
        text: Opt-out laws can exclude children, newcomers and those who lack capacity, and staff ask relatives about faith. An objector has more than one protection.
      - kind: turn
        text: Minority patients often wait longest for a well-matched organ. They are among those with most to gain from a wider pool of donors.
    defence: Asking the family works only if they can be found, understood and believed within hours. Those conditions fail for the same people whom the letter missed.
    question: How would you know that a man with no address had ever heard of the opt-out register?
  - id: trust
    side: against
    label: trust in doctors
    claim: Presuming consent would damage the trust on which organ donation depends.
    principle: coercion/second
    paraphrases:
      - People will fear that doctors won't try as hard to save them.
      - Willing donors will opt out in protest.
      - One scandal over harvested organs would cause a backlash.
      - It could backfire and reduce donations.
    paths:
      - chain: presumed consent | - erodes | public trust | + sustains | organ donation
        because: people suspect hospitals of seeing them as spare parts
        starts: topic
        ends: good
    impact: Someone who opts out in anger is lost as a donor, when their family might once have said yes.
    example: Brazil brought in presumed consent and soon repealed it amid public distrust.
    rebuttals:
      - kind: deny
        text: Austria and Belgium have presumed consent for decades, and both have strong donation systems. Trust holds when the rule is explained and families are heard.
      - kind: shrink
        text: Only a small minority opt out, and many of those would have refused anyway. The team that treats you stays separate from the transplant team.
    defence: Countries where people already trust hospitals can get away with it. Among those who do not, being listed without being asked confirms the fear.
    question: What happens to donation after the first headline about organs taken from someone who objected?
  - id: overruled-families
    side: against
    label: sidelining the bereaved
    claim: Presumed consent pushes grieving relatives aside at the deathbed.
    principle: loyalty/first
    paraphrases:
      - The family should have the final say over the body.
      - Imagine being told that they are taking your husband's organs.
      - It adds trauma for people who have just lost someone.
      - Next of kin know the person's wishes better than a database.
    paths:
      - chain: presumed consent | + provokes | bedside disputes | + deepen | family distress
        because: relatives must argue against a decision already made by law
        starts: topic
        ends: bad
    impact: They live with those last hours for the rest of their lives. Choosing to give can comfort them, while feeling robbed never will.
    rebuttals:
      - kind: deny
        text: In most opt-out systems, nurses still sit down with the relatives, and surgeons do not go ahead over their firm objection.
      - kind: outweigh
        text: There is another family at another bedside, and their loss can still be prevented. Distress over a donation weighs less than a second death.
    defence: If relatives keep a veto, the law changes almost nothing. If it is to gain organs, it must make it harder for them to say no.
    question: Would you go ahead with the removal while a widow begged you not to?
  - id: infrastructure
    side: against
    label: what really raises donation
    claim: Investing in transplant teams raises donation more than changing the default does.
    principle: framework/second
    paraphrases:
      - Opt-out laws haven't made much difference where they were tried.
      - Spain succeeds because of its hospital coordinators.
      - Families still refuse whatever the register says.
      - Spend the money on specialist nurses and awareness campaigns.
    paths:
      - chain: opt-out legislation | - distracts from | hospital investment | + increases | organ transplants
        because: ministers can announce a solution without hiring any nurses
        starts: topic
        ends: good
    impact: Patients are told that the shortage has been dealt with, while donors are still missed for lack of a bed or a trained nurse.
    example: Spain's donation rate took off when it built a network of hospital coordinators, a decade after its presumed consent law.
    rebuttals:
      - kind: deny
        text: We do not have to choose between transplant staff and a better default. Coordinators find possible donors, and opt-out makes agreement more likely.
      - kind: turn
        text: Changing the consent law puts donation in the news and makes ministers answerable for the result. That is often what brings the investment.
    defence: Money and attention are limited. Every campaign explaining how to opt out could have paid for the nurses who actually bring families to yes.
    question: If the default does the work, why did Spain have to wait for its coordinators?
