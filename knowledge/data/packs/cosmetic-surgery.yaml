format: 1
id: cosmetic-surgery
motion: We should ban cosmetic surgery
topic_side: against
same:
  - We should ban plastic surgery
  - We should ban elective cosmetic surgery
  - We should ban aesthetic surgery
  - We should ban esthetic surgery
  - We should ban cosmetic operations
  - We should outlaw cosmetic surgery
  - We should prohibit cosmetic surgery
  - We should abolish cosmetic surgery
  - Cosmetic surgery should be illegal
  - Cosmetic surgery does more harm than good
  - We oppose cosmetic surgery
  - We oppose plastic surgery
opposite:
  - We should allow cosmetic surgery
  - We should allow plastic surgery
  - We should legalise cosmetic surgery
  - We should legalize cosmetic surgery
  - Cosmetic surgery should remain legal
  - We support cosmetic surgery
  - We support plastic surgery
author: model-written
points:
  - id: risk
    side: for
    label: needless surgical risk
    claim: Cosmetic surgery puts healthy people at risk for no medical reason.
    principle: public-health/first
    paraphrases:
      - Operations get botched and leave people disfigured.
      - Patients die under anaesthetic for the sake of their looks.
      - Implants can leak and cause infections.
      - Doctors should not cut into a healthy body.
    paths:
      - chain: cosmetic surgery | + causes | surgical complications | - damage | long-term health
        because: every incision brings a chance of infection or clots
        starts: topic
        ends: good
    impact: Someone walks into a clinic perfectly well, and may leave with pain or scars that no second operation can undo.
    example: French PIP breast implants were filled with industrial silicone and were prone to rupture.
    rebuttals:
      - kind: shrink
        text: Serious complications are rare with a qualified surgeon in a proper hospital. The horror stories call for closing the bad clinics.
      - kind: outweigh
        text: Years of misery about your body are a harm too. A patient may reasonably accept a small surgical risk to end them.
    defence: The best surgeon cannot rule out a clot or a bad reaction. We accept that chance to cure a disease, and here there is no disease.
    question: How many deaths are acceptable in an operation that nobody needed?
  - id: standards
    side: for
    label: impossible beauty standards
    claim: Cosmetic surgery pushes beauty standards beyond what natural bodies can meet.
    principle: objectification/second
    paraphrases:
      - It pressures women to look perfect.
      - Girls compare themselves with surgically altered celebrities.
      - It tells people their worth is their appearance.
      - Ageing normally starts to look like a failure.
    paths:
      - chain: cosmetic surgery | + raises | beauty standards | + feed | body shame
        because: altered faces become the ones that everyone is compared with
        starts: topic
        ends: bad
    impact: Each operation moves the line for everyone else, including the teenager who was content with her face until she saw what it was meant to be.
    rebuttals:
      - kind: deny
        text: Beauty standards come from advertising, filters and fashion. They were cruel long before surgery, and would be just as cruel after a ban.
      - kind: outweigh
        text: You are asking one unhappy person to keep a feature that they hate so that strangers feel better. Nobody owes society their face.
    defence: A filter is known to be a fantasy. Surgery turns the fantasy into something that you are expected to go out and buy.
    question: How is a natural face meant to compete with a manufactured one?
  - id: dysmorphia
    side: for
    label: untreated insecurity
    claim: Cosmetic surgery leaves the real causes of insecurity untreated.
    paraphrases:
      - People with body dysmorphia need therapy instead.
      - Patients get addicted to one procedure after another.
      - A new nose will not fix low self-esteem.
      - They are never satisfied with the result.
    paths:
      - chain: cosmetic surgery | - delays | psychological treatment | + restores | mental health
        because: patients are told that the problem lies in their features
        starts: topic
        ends: good
    impact: The distress moves from the nose to the chin, and the patient goes back under the knife, poorer and no happier.
    rebuttals:
      - kind: shrink
        text: Patients with a disorder of body image are a minority, and can be screened out. Most want one thing changed and then get on with life.
      - kind: deny
        text: Sometimes the cause of the insecurity really is the feature. Someone mocked for their ears all their life may need nothing more than to have them pinned.
    defence: The screening is done by a clinic that is paid only if it says yes. A patient refused at one door simply tries the next.
    question: If surgery cures insecurity, why do so many patients come back for more?
  - id: selling
    side: for
    label: clinics selling insecurity
    claim: Cosmetic clinics profit by making vulnerable people feel ugly.
    paraphrases:
      - The industry preys on insecure young people.
      - Surgeons use hard selling and discount deals.
      - Influencers are paid to push procedures.
      - Patients go into debt for operations they were talked into.
    paths:
      - chain: cosmetic surgery | + rewards | high-pressure selling | - undermines | informed consent
        because: a clinic earns nothing by telling people they look fine
        starts: topic
        ends: good
    impact: People trust a doctor to say what they need. Here they meet a seller in a white coat, with a loan agreement ready.
    rebuttals:
      - kind: shrink
        text: Predatory selling can be stopped with an advertising ban and a cooling-off period. The operation itself need not be outlawed.
      - kind: deny
        text: Most patients have thought about it for years before they ring a clinic. No advert had to invent their wish.
    defence: The selling happens in the consulting room, where a surgeon points out flaws that you had never noticed. No advertising code reaches in there.
    question: What does a surgeon earn by sending a customer home unchanged?
  - id: resources
    side: for
    label: wasted medical skill
    claim: Cosmetic surgery takes doctors and beds away from the sick.
    paraphrases:
      - Surgeons should be treating real illnesses.
      - Public hospitals pay to fix botched jobs.
      - Vanity operations waste medical resources.
      - Burns patients wait while the rich get facelifts.
    paths:
      - chain: cosmetic surgery | + worsens | medical staff shortages | - hold up | essential treatment
        because: private clinics outbid hospitals for surgeons and nurses
        starts: topic
        ends: good
    impact: A patient waits for a skin graft while someone trained to do it spends the day on facelifts.
    rebuttals:
      - kind: deny
        text: Cosmetic patients pay for their own surgeons and beds. Closing the clinics would not add a penny to a hospital's budget.
      - kind: turn
        text: A ban would send patients to cheap operators abroad, and our hospitals would spend more time repairing the results.
    defence: Money cannot quickly make another anaesthetist. Each takes many years to train, and can only be in one theatre at a time.
    question: Why should a facelift come before a cancer patient's reconstruction?
  - id: prejudice
    side: for
    label: giving in to prejudice
    claim: Cosmetic surgery reinforces prejudice against people who look different.
    paraphrases:
      - We should accept people as they are.
      - It erases ethnic features to fit one ideal.
      - Change the bullies instead of the victim's face.
      - Good looks become one more advantage for the rich.
    paths:
      - chain: cosmetic surgery | - erases | natural variety | + fosters | acceptance
        because: patients ask for the same few noses and jaws
        starts: topic
        ends: good
    impact: Once an unusual feature can be removed for a fee, those who keep it, or cannot pay, get blamed for how they are treated.
    rebuttals:
      - kind: outweigh
        text: Prejudice about looks may take generations to fade. The person facing it has one life, and should not have to spend it waiting.
      - kind: deny
        text: People change their features for many private reasons. Straightening my nose passes no judgement on yours.
    defence: Each patient's choice is understandable, but together they narrow what counts as normal. That is why it takes a common rule to stop it.
    question: When someone is mocked for their face, why is it the face that has to change?
  - id: autonomy
    side: against
    label: owning your body
    claim: Adults have the right to decide how their own bodies look.
    principle: freedom-of-choice/first
    paraphrases:
      - My body, my choice.
      - It is no different from a tattoo or braces.
      - The state has no business controlling my appearance.
      - Patients consent and harm nobody else.
    impact: Nothing is more your own than your face. A ban makes you live in it on terms set by people who never have to.
    rebuttals:
      - kind: deny
        text: A choice made after years of being shamed for your looks is hardly free. The industry supplies the pressure and then calls the result consent.
      - kind: outweigh
        text: Owning your body does not entitle a doctor to sell you any operation you ask for. Medicine refuses needless harm even to willing patients.
    defence: Every choice about appearance is shaped by other people, from haircuts to diets. If influence cancels consent, no adult can decide anything.
    question: Who has a better claim than I do to decide about my own nose?
  - id: confidence
    side: against
    label: restored confidence
    claim: Cosmetic surgery can end years of distress about appearance.
    paraphrases:
      - It boosts self-esteem.
      - People who were bullied finally feel comfortable.
      - It improves patients' mental health.
      - Most are happier with themselves afterwards.
    paths:
      - chain: cosmetic surgery | + restores | self-confidence | + supports | mental health
        because: one operation can remove a feature hidden for years
        starts: topic
        ends: good
    impact: Someone who has dodged every camera and swimming pool since school can finally stop thinking about it.
    rebuttals:
      - kind: shrink
        text: The lift in confidence often fades, and the most distressed patients gain least. Counselling can reach the cause with no scars.
      - kind: turn
        text: Confidence bought from a surgeon teaches you that your worth lies in your looks. The next wrinkle then hurts all the more.
    defence: A patient with one clear complaint and realistic hopes usually stays glad of the change. Counselling cannot remove loose skin.
    question: What do you say to someone who has tried therapy and still cannot face a mirror?
  - id: backstreet
    side: against
    label: backstreet operations
    claim: A ban would send patients to backstreet operators and clinics abroad.
    principle: black-market/second
    paraphrases:
      - People would just fly overseas for it.
      - It would go underground and be more dangerous.
      - Unqualified people would do it in hotel rooms.
      - There would be a black market with no aftercare.
    paths:
      - chain: banning cosmetic surgery | + encourages | backstreet operations | + cause | serious injuries
        because: the wish to change outlasts the closing of licensed clinics
        starts: motion
        ends: bad
    impact: Patients would lose the qualified anaesthetist and the follow-up visit, and would hide an infection until it became an emergency.
    rebuttals:
      - kind: shrink
        text: A determined few would travel, but most patients would never let a criminal operate on them. The number of operations would fall sharply.
      - kind: turn
        text: Cut-price surgery abroad booms because legal clinics at home have made it seem routine. A ban shrinks the demand that feeds it.
    defence: People already fly out for surgery just to save money. When it is the only way to get it at all, many more will board the plane.
    question: Who does the patient ring when an illegal operation goes wrong?
  - id: reconstruction
    side: against
    label: scars and reconstruction
    claim: A ban would hurt people who need surgery after injury or illness.
    paraphrases:
      - What about burn victims and cleft lips?
      - Women need reconstruction after a mastectomy.
      - You cannot draw a line between cosmetic and medical.
      - People with disfigurements would be denied help.
    paths:
      - chain: banning cosmetic surgery | - deters | reconstructive surgery | + restores | dignity
        because: doctors will avoid any borderline case that risks prosecution
        starts: motion
        ends: good
    impact: People with scars would have to persuade an official that they are disfigured enough to be helped.
    rebuttals:
      - kind: deny
        text: Reconstruction after injury or illness is medical treatment, and would stay legal. Hospitals and insurers already tell it from cosmetic work every day.
      - kind: shrink
        text: Borderline cases are few, and a second doctor can approve them. They do not justify a whole trade in facelifts.
    defence: Today a patient on the wrong side of that line can still pay for help. Under a ban the same judgement call could put the surgeon in court.
    question: Is removing a harmless birthmark from a face medical or cosmetic?
  - id: regulate
    side: against
    label: licensing the clinics
    claim: Strict licensing can stop bad clinics without banning cosmetic surgery.
    principle: fixable/first
    paraphrases:
      - Regulate it instead.
      - Set an age limit and require counselling first.
      - Only qualified surgeons should be allowed to operate.
      - Bring in waiting periods and stop the adverts.
    paths:
      - chain: licensed cosmetic surgery | + allows | clinic inspections | + protect | patient safety
        because: surgeons who work openly have a registration to lose
        starts: opposite
        ends: good
    impact: The rushed teenager and the careless surgeon are stopped, while an adult who has thought it through is still treated well.
    rebuttals:
      - kind: deny
        text: A licence cannot make a needless operation necessary. The spotless clinic still cuts healthy people and still lives on their insecurity.
      - kind: shrink
        text: Tighter rules are promised after every cosmetic surgery scandal. The industry invents new procedures faster than regulators can list them.
    defence: The worst cases share the same faults, which are poor training, rushed consent and no aftercare. A licence can deal with every one.
    question: Why close a careful surgeon's practice because of a reckless one?
  - id: techniques
    side: against
    label: advancing surgical technique
    claim: Cosmetic practice develops skills that also help injured patients.
    paraphrases:
      - Plastic surgeons learn techniques they use on accident victims.
      - The industry pays for medical innovation.
      - Private fees fund better implants and scar treatments.
      - Talented doctors would leave the country.
    paths:
      - chain: cosmetic surgery | + refines | surgical techniques | + improve | reconstructive care
        because: paying patients demand scars that nobody can see
        starts: topic
        ends: good
    impact: The patient whose face is rebuilt after a crash benefits from hands and tools improved by years of everyday cosmetic work.
    rebuttals:
      - kind: deny
        text: The great advances in plastic surgery came from treating war wounds and burns. Cosmetic clinics borrowed those skills.
      - kind: outweigh
        text: A useful technique now and then cannot justify operating on crowds of healthy people. Fund the research directly.
    defence: The learning runs both ways. Methods of moving fat that were refined in cosmetic clinics now help to rebuild breasts after cancer.
    question: Who pays to improve those tools once most of their market has gone?
