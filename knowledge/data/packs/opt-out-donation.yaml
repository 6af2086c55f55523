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
      - chain: opt-out donation | - shortens | transplant waits | + cause | irreversible decline
        because: hospitals can treat nearly every suitable patient as a possible donor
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
      - chain: opt-out donation | - removes | needless paperwork | - thwarts | willing donors
        because: nobody has to sign up in order to give
        starts: topic
        ends: good
      - chain: opt-out donation | - prevents | mistaken refusals | - waste | life-saving organs
        because: relatives stop reading a missing card as a no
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
    paths:
      - chain: opt-out donation | + provides | a record of refusals | + protects | personal choice
        because: anyone who objects is invited to put it in writing
        starts: topic
        ends: good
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
      - chain: opt-out donation | - lifts | the burden of deciding | + breeds | lasting guilt
        because: relatives are asked only whether they knew of an objection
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
      - chain: opt-out donation | - reduces | free riding | - undermines | a fair transplant system
        because: everyone who might need an organ starts out as a giver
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
      - chain: opt-out donation | + restores | patients' working lives | - reduce | dependence on benefits
        because: a new kidney ends three hospital visits a week
        starts: topic
        ends: bad
    impact: A kidney patient gets their week back, and the nurses and money go to someone else who needs them.
    rebuttals:
      - kind: shrink
        text: Opt-out needs a secure register and a publicity campaign that never ends, since new adults must always be told. That eats into any saving on dialysis.
      - kind: outweigh
        text: Saving money is the worst reason to give for presuming consent. It tells the public that hospitals have a financial interest in their organs.
    defence: An opt-in system pays for a register and advertising too. Each working kidney goes on saving the cost of dialysis year after year.
    question: Why keep paying for dialysis while usable kidneys are cremated?
  - id: trafficking
    side: for
    label: the trade in organs
    claim: More donors at home would shrink the illegal trade in organs.
    paraphrases:
      - Desperate patients fly abroad to buy kidneys.
      - The shortage is what feeds the black market.
      - Opt-out would cut transplant tourism.
    paths:
      - chain: opt-out donation | - reduces | demand for trafficked kidneys | + drives | exploitation of the poor
        because: patients with hope of a lawful transplant stay away from brokers
        starts: topic
        ends: bad
    impact: The seller is usually someone in debt, who is cheated of the price and left without aftercare. Our shortage ends up as his scar.
    rebuttals:
      - kind: shrink
        text: Even the best opt-out countries have long waits for kidneys. A rich patient in a hurry will still go to a broker.
      - kind: deny
        text: The organ trade lives on corrupt clinics and poverty abroad. It takes prosecutions to close those, and our consent form will not.
    defence: People go to brokers when they think that they will die before their turn. Every month taken off the wait leaves fewer that desperate.
    question: What would you expect a dying patient with savings to do when the list does not move?
  - id: living-donors
    side: for
    label: pressure on living donors
    claim: Opt-out would spare healthy relatives from having to give up an organ.
    principle: public-health/first
    paraphrases:
      - Parents are donating kidneys because there aren't enough from the dead.
      - Living donors take a real risk in surgery.
      - Why cut open the living while we bury good organs?
    paths:
      - chain: opt-out donation | - reduces | operations on living donors | + risk | lasting complications
        because: more patients get a kidney from someone who has died
        starts: topic
        ends: bad
    impact: A sister who is the only match hardly feels free to refuse. She goes under the knife while usable kidneys are cremated.
    rebuttals:
      - kind: deny
        text: A kidney from a living donor usually lasts longer, and the operation can be planned. Doctors would still ask relatives first.
      - kind: turn
        text: If people believe that the state has solved the shortage, fewer living donors will come forward. Patients would lose their best chance.
    defence: A relative who wants to give could still do so. She would no longer be told that it is her kidney or years of dialysis.
    question: Why protect the silence of the dead at the cost of surgery on the living?
  - id: conversation
    side: for
    label: talking about donation
    claim: Opt-out prompts people to decide about donation and tell their families.
    principle: norms/first
    paraphrases:
      - It gets everyone talking about it.
      - People avoid thinking about death unless you nudge them.
      - Awareness shot up in Wales when the law changed.
    paths:
      - chain: opt-out donation | + prompts | family conversations | + raise | consent to donation
        because: a rule that covers everyone gives each household something to discuss
        starts: topic
        ends: good
    impact: Relatives rarely refuse when they have heard the person say yes. One remark over dinner can save several lives years later.
    rebuttals:
      - kind: turn
        text: Opt-out tells people that they need do nothing, so they say nothing. It is signing a donor card that starts the conversation.
      - kind: shrink
        text: The talk comes from the publicity when the law changes, and fades with it. We could have that campaign without presuming anything.
    defence: Under opt-in, people who have doubts never need to raise them, and the willing put it off. A default gives the doubters a reason to speak, so silence means more.
    question: How many people do you know who have told their family what they want?
  - id: matching
    side: for
    label: hard-to-match patients
    claim: A wider pool of donors helps the patients who are hardest to match.
    principle: public-health/first
    paraphrases:
      - Ethnic minority patients wait longest for a kidney.
      - People with rare tissue types need more donors.
      - A bigger register means better matches and less rejection.
    paths:
      - chain: opt-out donation | + widens | the donor pool | + improves | tissue matching
        because: people whom no campaign has reached are included too
        starts: topic
        ends: good
    impact: A patient with a rare tissue type can watch others come and go from the list for years. Her chance depends on donors whom the register has missed.
    rebuttals:
      - kind: turn
        text: Communities that are wary of the health service opt out in the greatest numbers. A family that might have agreed is then faced with a recorded no.
      - kind: deny
        text: Matches come from actual donors, and a longer list of names supplies none. Those communities are won over by people whom they trust.
    defence: Most people in every community stay in. That is far more than ever signed up, and trusted local voices can build on it.
    question: After decades of appeals, what does opt-in offer the patient who still has no match?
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
    paths:
      - chain: opt-out donation | - weakens | informed consent | + protects | patients
        because: doctors are allowed to treat saying nothing as saying yes
        starts: topic
        ends: good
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
    paths:
      - chain: opt-out donation | + extends | state power | - erodes | bodily autonomy
        because: the government claims first call on every citizen's remains
        starts: topic
        ends: good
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
      - chain: opt-out donation | + exploits | language barriers | - block | informed choice
        because: a newcomer cannot object to a law that nobody has translated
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
      - chain: presumed consent | + feeds | fear of hospitals | + delays | urgent treatment
        because: patients wonder whether doctors have an eye on their organs
        starts: topic
        ends: bad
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
      - chain: presumed consent | + breeds | resentment of doctors | - hampers | healthy grieving
        because: relatives feel informed of a decision instead of asked
        starts: topic
        ends: good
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
      - chain: opt-out legislation | - diverts | money for specialist nurses | - prevents | missed donations
        because: a new register and constant publicity come from the same budget
        starts: topic
        ends: bad
    impact: Patients are told that the shortage has been dealt with, while donors are still missed for lack of a bed or a trained nurse.
    example: Spain's donation rate took off when it built a network of hospital coordinators, a decade after its presumed consent law.
    rebuttals:
      - kind: deny
        text: We do not have to choose between transplant staff and a better default. Coordinators find possible donors, and opt-out makes agreement more likely.
      - kind: turn
        text: Changing the consent law puts donation in the news and makes ministers answerable for the result. That is often what brings the investment.
    defence: Money and attention are limited. Every campaign explaining how to opt out could have paid for the nurses who actually bring families to yes.
    question: If the default does the work, why did Spain have to wait for its coordinators?
  - id: gift
    side: against
    label: the meaning of a gift
    claim: Opt-out turns a generous gift into something merely taken.
    principle: ends-and-means/second
    paraphrases:
      - It isn't a donation if you never chose it.
      - Altruism should be voluntary.
      - Families take comfort from knowing that it was his own decision.
    paths:
      - chain: presumed consent | - cheapens | the act of giving | + comforts | bereaved families
        because: nobody can tell a generous choice from a forgotten form
        starts: topic
        ends: good
    impact: A mother can now say that her son chose to save strangers. The person with his heart can know that it was meant for someone like her.
    rebuttals:
      - kind: outweigh
        text: A transplanted heart beats just as well whether or not a form was signed. I would not let a patient die to keep the gesture pure.
      - kind: deny
        text: Anyone can still register a positive yes, and families still take part. Donors in opt-out countries are honoured just as warmly.
    defence: The sense of a gift is what brings families to agree on their worst day. Lose that and you lose organs as well.
    question: How can something be a gift when the giver never knew that he was giving it?
  - id: backlash
    side: against
    label: a rush to opt out
    claim: Opt-out provokes refusals from people who might otherwise have donated.
    principle: coercion/second
    paraphrases:
      - People will opt out just to spite the government.
      - Brazil had to repeal its law after a backlash.
      - Donation actually fell in Chile.
    paths:
      - chain: opt-out donation | + provokes | protest refusals | + lengthen | transplant waiting lists
        because: people who would gladly give resent being told that they have
        starts: topic
        ends: bad
    impact: An undecided person's family can still say yes. A refusal lodged in a moment of annoyance closes that door for good.
    example: Brazil brought in presumed consent and abandoned it within a few years after public opposition.
    rebuttals:
      - kind: shrink
        text: In Wales and England only a small minority opted out. Most of those would never have been donors anyway.
      - kind: deny
        text: Brazil shut families out, in a health system that people distrusted. A well-explained law that consults relatives meets no such revolt.
    defence: Very few people die in a way that allows donation, so each refusal counts. One false rumour about a deadline can send thousands to the register.
    question: What have you gained when an undecided person becomes a registered no?
  - id: weak-evidence
    side: against
    label: a register that means less
    claim: Families are likelier to refuse when consent is only presumed.
    paraphrases:
      - A donor card is proof and silence isn't.
      - Relatives still say no under opt-out.
      - People stop signing up so nobody knows what they wanted.
    paths:
      - chain: opt-out donation | - discourages | active registration | - prevents | family refusals
        because: people assume that there is no longer anything to sign
        starts: topic
        ends: bad
    impact: The nurse used to be able to show a family their daughter's own decision. Now she can only say that nothing was found.
    example: In England, families back donation far more often when the person had registered than when consent is deemed.
    rebuttals:
      - kind: deny
        text: Opt-out keeps the register for those who want to say yes. It changes only the cases in which there would have been no record anyway.
      - kind: turn
        text: With no record, an opt-in system invites the family to assume a no. Starting from yes wins some of those cases, and each one saves lives.
    defence: Few people will fill in a form to join something that they are told they are in already. Over the years you swap strong evidence for weak.
    question: Which would persuade you at the bedside, a signature or the lack of one?
  - id: faith
    side: against
    label: beliefs about death
    claim: Presuming consent disrespects people whose faith requires the body to stay whole.
    principle: greater-good/second
    paraphrases:
      - Some religions need burial intact and quickly.
      - Not everyone accepts that brain death is death.
      - Believers shouldn't have to register to be left alone.
    paths:
      - chain: presumed consent | - overrides | burial customs | + console | grieving families
        because: the law assumes one view of the body for every citizen
        starts: topic
        ends: good
    impact: For a family that believes this, the wrong can never be put right. They will feel that they failed in their last duty.
    rebuttals:
      - kind: deny
        text: Most major faiths allow donation, and many praise it as saving life. Anyone who believes otherwise can refuse, and the family is asked about faith.
      - kind: outweigh
        text: Recording a religious objection takes a few minutes, once. That is a small thing to ask when other people's lives depend on the default.
    defence: Leaders may approve while many believers do not, and those are often the least likely to use a government website. Their peace should not hang on a form.
    question: Why should someone have to tell the state her beliefs in order to be buried whole?
  - id: spain
    side: for
    answer_only: true
    label: Spain and Austria
    claim: Countries with opt-out have more organ donors.
    paraphrases:
      - Spain leads the world.
      - Compare Austria with Germany.
      - Consent rates rose in Wales after the switch.
    rebuttals:
      - text: Spain's law changed little for a decade, until it put coordinators in its hospitals, and it still asks every family. America does about as well with opt-in, while several opt-out countries do badly.
  - id: soft
    side: for
    answer_only: true
    label: consulting the family
    claim: Families would still be consulted under opt-out.
    paraphrases:
      - I'm proposing a soft opt-out.
      - Relatives can say if he wouldn't have wanted it.
      - No surgeon will take organs over a family's protest.
    rebuttals:
      - text: If the family still decides, you have today's system with a more suspicious name. If it does not, you are overruling the bereaved, so you get either no gain or a real harm.
  - id: dead-no-need
    side: for
    answer_only: true
    label: no use to the dead
    claim: The dead have no use for their organs.
    paraphrases:
      - They just rot or get burned.
      - You can't harm a corpse.
      - The living matter more than the dead.
    rebuttals:
      - text: The dead have no use for their houses either, and we still honour their wills. People care while alive about what will be done to their bodies, and their families live with it afterwards.
  - id: publicity
    side: for
    answer_only: true
    label: telling everyone first
    claim: A public campaign would ensure that everyone knew how to refuse.
    paraphrases:
      - We'd write to every household.
      - Advertise it in every language.
      - Your GP would remind you.
    rebuttals:
      - text: No campaign reaches everyone, and new adults arrive every year after it ends. If you really could reach them all, you could simply ask them and presume nothing.
  - id: exemptions
    side: for
    answer_only: true
    label: protecting those who cannot choose
    claim: People unable to choose would be excluded from opt-out.
    paraphrases:
      - It wouldn't apply to children.
      - Anyone lacking mental capacity is exempt.
      - Tourists and new arrivals aren't covered.
    rebuttals:
      - text: Those exemptions admit that silence means nothing from someone who did not understand. Yet they miss the ordinary adult who reads poorly or never heard of the law.
  - id: separate-teams
    side: for
    answer_only: true
    label: separate medical teams
    claim: Doctors would fight just as hard to save a potential donor.
    paraphrases:
      - The transplant team is completely separate.
      - Death has to be confirmed by independent doctors.
      - It's a myth that they let you die for your organs.
    rebuttals:
      - text: I trust the doctors, but donation depends on what frightened families believe. That fear is far harder to calm when the hospital is claiming something that the patient never offered.
  - id: other-defaults
    side: for
    answer_only: true
    label: defaults elsewhere in law
    claim: The law already uses defaults when people stay silent.
    paraphrases:
      - We auto-enrol workers in pensions.
      - If you die without a will the state decides.
      - Coroners do autopsies without consent.
    rebuttals:
      - text: You can leave a pension when you notice it, an estate goes to your own family, and an autopsy needs a specific legal reason. Taking organs is permanent, and done to someone who can never notice or object.
  - id: faiths-agree
    side: for
    answer_only: true
    label: religious support for donation
    claim: Religion is no obstacle to opt-out donation.
    paraphrases:
      - All the major faiths support saving lives.
      - The Pope called donation an act of love.
      - Anyone with a religious objection can just tick the box.
    rebuttals:
      - text: What religious leaders praise is a free gift, and several have objected to presuming it. Believers also differ from their leaders, and not all of them will find your box.
  - id: campaigns-failed
    side: for
    answer_only: true
    label: appeals that fall short
    claim: Decades of appeals have failed to recruit enough donors.
    paraphrases:
      - We've tried adverts and donor cards.
      - Awareness campaigns don't beat laziness.
      - People still die waiting every day under opt-in.
    rebuttals:
      - text: People die waiting in every opt-out country too. Very few of us die in a way that allows a transplant, and changing the register does nothing about that limit.
  - id: both-reforms
    side: for
    answer_only: true
    label: the law and the staff
    claim: We can change the default and invest in hospitals together.
    paraphrases:
      - It's not either or.
      - Spain has both the law and the coordinators.
      - More nurses are no use without consent.
    rebuttals:
      - text: When countries do both, the staff bring the gains and the law takes the credit. I would keep the half that works and drop the half that takes without asking.
  - id: worse-error
    side: for
    answer_only: true
    label: the worse mistake
    claim: Wrongly burying organs is worse than wrongly using them.
    paraphrases:
      - Opt-in presumes too, it presumes a no.
      - Either default gets some people wrong.
      - One mistake offends and the other kills.
    rebuttals:
      - text: Failing to collect a gift and taking what was never offered are different kinds of mistake. We leave a person's body alone unless told otherwise, however much good it might do someone else.
  - id: one-saves-many
    side: for
    answer_only: true
    label: many lives from one donor
    claim: Even a few extra donors would save many lives.
    paraphrases:
      - One donor can save eight people.
      - Imagine it was your child waiting for a heart.
      - If it saves one life it's worth it.
    rebuttals:
      - text: Each donor is precious, which is why I will not gamble with goodwill. A family that refuses because it feels pushed costs just as many lives.
  - id: mandated-choice
    side: against
    answer_only: true
    label: asking everyone directly
    claim: We should ask everyone to choose instead of presuming.
    paraphrases:
      - Make it a required question on the driving licence.
      - Mandated choice gives a real yes or no.
      - Have GPs ask every patient.
    rebuttals:
      - text: People forced to answer at a counter often say no just to avoid thinking about it, and that no then binds their family. You also still need a default for everyone who was never asked.
  - id: no-rise
    side: against
    answer_only: true
    label: disappointing results
    claim: Opt-out has not raised donation where it was tried.
    paraphrases:
      - England saw no real increase.
      - Spain's success is down to its coordinators.
      - America is opt-in and beats most of Europe.
    rebuttals:
      - text: England changed its law in the middle of a pandemic, and habits take years to shift. Most of Europe's leading donor countries pair good staffing with opt-out, and I want both.
  - id: awareness
    side: against
    answer_only: true
    label: better campaigns instead
    claim: Education could recruit enough donors without changing the law.
    paraphrases:
      - Run more awareness campaigns.
      - Teach it in schools.
      - Just make signing up easier.
    rebuttals:
      - text: Most people already approve of donation, and signing up already takes minutes. They put it off because nobody likes to think of dying, and another advert will not cure that.
  - id: incentives
    side: against
    answer_only: true
    label: rewarding donors instead
    claim: Rewarding donors would be better than presuming consent.
    paraphrases:
      - Give registered donors priority like Israel does.
      - Pay the funeral costs.
      - Offer a tax break for signing up.
    rebuttals:
      - text: Payments press hardest on the poor, and priority means treating patients by their paperwork instead of their need. A default raises donation without putting a price on anything.
  - id: veto
    side: against
    answer_only: true
    label: the family's last word
    claim: Opt-out changes nothing if families can still refuse.
    paraphrases:
      - Doctors will always ask the relatives anyway.
      - Soft opt-out is just opt-in renamed.
      - Either you override the family or it's pointless.
    rebuttals:
      - text: It changes the question that the family hears. Being asked whether he objected is very different from being asked to give him away, and the starting point shapes the answer.
  - id: too-soon
    side: against
    answer_only: true
    label: giving up too soon
    claim: Opt-out could tempt doctors to give up on patients early.
    paraphrases:
      - They won't try as hard to save you.
      - What if you're not really brain dead?
      - Hospitals would have a conflict of interest.
    rebuttals:
      - text: The doctors treating you have no part in the transplant, and death is confirmed by the same tests under either system. An organ goes to a stranger on a national list, so your doctor gains nothing.
  - id: errors
    side: against
    answer_only: true
    label: mistakes in the register
    claim: A faulty register could lead to organs being taken from objectors.
    paraphrases:
      - Government databases go wrong all the time.
      - What if my opt-out gets lost?
      - You can't undo it after the operation.
    rebuttals:
      - text: The register is checked and the family is asked, so both would have to fail. Opt-in relies on a database too, and it loses the wishes of willing donors every day.
  - id: next-step
    side: against
    answer_only: true
    label: where presumption leads
    claim: Presuming consent for organs would lead to further claims on our bodies.
    paraphrases:
      - Next it will be compulsory.
      - Why not take blood or use corpses for research too?
      - It's a slippery slope to harvesting like in China.
    rebuttals:
      - text: Austria and Belgium have had opt-out for decades, and anyone there can still refuse. The law covers transplants after death, and nothing more follows unless a parliament votes for it.
  - id: burden
    side: against
    answer_only: true
    label: the burden of refusing
    claim: Nobody should have to take action to keep their own organs.
    paraphrases:
      - Why is it on me to fill in a form?
      - People will feel ashamed to opt out.
      - It's a trick that relies on people forgetting.
    rebuttals:
      - text: Somebody has to fill in a form under either system, and it is fairer to ask the few who object than the many who agree. Refusing is confidential, needs no reason and takes minutes.
  - id: few-suitable
    side: against
    answer_only: true
    label: few suitable deaths
    claim: The real limit is how few deaths allow donation.
    paraphrases:
      - You have to die in intensive care on a ventilator.
      - Most organs aren't usable anyway.
      - A bigger register doesn't mean more transplants.
    rebuttals:
      - text: Because suitable deaths are so rare, we cannot afford to waste one. Many are now lost for want of consent, and that is the part that a law can change.
  - id: new-science
    side: against
    answer_only: true
    label: artificial organs and prevention
    claim: Medicine offers better ways to end the organ shortage.
    paraphrases:
      - We'll soon grow organs in labs.
      - Pig kidneys are already being tested.
      - Prevent diabetes and fewer people need transplants.
    rebuttals:
      - text: I hope that all of that succeeds, and opt-out delays none of it. The patient who needs a liver this winter cannot wait for it.
  - id: other-consent
    side: against
    answer_only: true
    label: consent in other settings
    claim: We would never accept silence as consent anywhere else.
    paraphrases:
      - Not saying no doesn't mean yes.
      - A surgeon needs my signature for any operation.
      - Should charities get my money unless I opt out?
    rebuttals:
      - text: We demand a clear yes where a living person could be hurt or left poorer. When someone cannot speak, medicine acts on what they most likely wanted, and most people want to donate.
