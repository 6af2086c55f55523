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
      - chain: cosmetic surgery | + requires | needless anaesthetics | + cause | avoidable deaths
        because: even a healthy patient must be put under for major work
        starts: topic
        ends: bad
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
      - chain: cosmetic surgery | + spreads | impossible body ideals | + fuel | eating disorders
        because: celebrities credit diet and exercise for what a surgeon did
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
      - chain: cosmetic surgery | + feeds | body obsession | + deepens | depression
        because: the anxiety moves to a new feature once the old one is altered
        starts: topic
        ends: bad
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
      - chain: cosmetic surgery | + funds | predatory advertising | - erodes | self-esteem
        because: every newly invented flaw brings the clinics fresh customers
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
      - chain: cosmetic surgery | + creates | emergency repair work | - strains | public hospitals
        because: private clinics send their worst complications away in an ambulance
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
      - chain: cosmetic surgery | + promotes | one narrow ideal | + reinforces | racial prejudice
        because: clinics advertise ordinary ethnic features as faults to be corrected
        starts: topic
        ends: bad
    impact: Once an unusual feature can be removed for a fee, those who keep it, or cannot pay, get blamed for how they are treated.
    rebuttals:
      - kind: outweigh
        text: Prejudice about looks may take generations to fade. The person facing it has one life, and should not have to spend it waiting.
      - kind: deny
        text: People change their features for many private reasons. Straightening my nose passes no judgement on yours.
    defence: Each patient's choice is understandable, but together they narrow what counts as normal. That is why it takes a common rule to stop it.
    question: When someone is mocked for their face, why is it the face that has to change?
  - id: young-people
    side: for
    label: pressure on the young
    claim: Cosmetic surgery draws young people into permanent changes that they later regret.
    paraphrases:
      - Teenagers see influencers and book a nose job at eighteen.
      - Body trends go out of fashion but the operation is for ever.
      - Girls are asking surgeons to make them look like a filter.
    paths:
      - chain: cosmetic surgery | + encourages | irreversible choices | + lead to | lasting regret
        because: clinics sell this year's fashionable face to people barely out of school
        starts: topic
        ends: bad
    impact: Most of us dislike our looks at that age and then grow into them. Someone who has had bone cut away never gets the chance.
    rebuttals:
      - kind: shrink
        text: Worry about the young is a case for an age limit and a waiting period. It gives you no reason to stop a woman of fifty.
      - kind: deny
        text: Most patients have thought about one feature for years, and are glad that they changed it. Regret makes the headlines because it is the exception.
    defence: The wish is planted at thirteen, by the sight of adults who have had it done. An age limit only sets the date of the appointment.
    question: What does a young woman do when the shape that she paid for goes out of fashion?
  - id: women
    side: for
    label: the burden on women
    claim: Cosmetic surgery teaches women that their worth lies in their looks.
    principle: objectification/second
    paraphrases:
      - Nearly all the patients are women and that's no accident.
      - It's the patriarchy with a scalpel.
      - Women aren't allowed to age any more.
    paths:
      - chain: cosmetic surgery | + reinforces | sexist expectations | - hold back | women's equality
        because: looking her age starts to seem like a woman's own fault
        starts: topic
        ends: good
    impact: A man is allowed to grow old in his job. A woman is expected to spend her savings and bleed in order to keep hers.
    rebuttals:
      - kind: turn
        text: Telling women that they are too brainwashed to decide about their own bodies is the older sexism. A ban puts the state in charge of how they look.
      - kind: deny
        text: Women were judged on their looks long before there were facelifts. Close the clinics and the judging carries on, with one less way of coping.
    defence: I blame no woman for giving way to the pressure. Each operation raises it for the next woman, and only a rule for everyone lets them all stop.
    question: If this is simply free choice, why is it so overwhelmingly women who make it?
  - id: debt
    side: for
    label: debt and repeat operations
    claim: Cosmetic surgery traps patients in a costly cycle of further operations.
    paraphrases:
      - People take out loans that they can't repay for a new body.
      - Implants need replacing so you are a customer for life.
      - One procedure leads to another and people get addicted.
    paths:
      - chain: cosmetic surgery | + leads to | repeat operations | + pile up | personal debt
        because: implants wear out and lifted skin sags again
        starts: topic
        ends: bad
    impact: The patient budgeted for one operation. Years later she has a failing implant inside her and no money to have it taken out.
    rebuttals:
      - kind: shrink
        text: Most patients have one thing done, pay for it and never return. We can ban easy credit in clinics without banning the surgery.
      - kind: outweigh
        text: People borrow too much for cars and weddings, and we leave that to them. Adults may decide what their appearance is worth.
    defence: You can sell a car when the payments bite. You cannot hand back an implant, and leaving it there may make you ill.
    question: Who pays for the second operation when the patient is still paying off the first?
  - id: medical-ethics
    side: for
    label: the duty of doctors
    claim: Cutting into healthy bodies for money betrays the purpose of medicine.
    paraphrases:
      - Doctors swear to do no harm.
      - Surgeons should be healers and not salesmen.
      - It turns patients into customers and medicine into a beauty business.
    paths:
      - chain: cosmetic surgery | + encourages | medical salesmanship | - erodes | trust in doctors
        because: the surgeon is paid only if a healthy person says yes
        starts: topic
        ends: good
    impact: We let doctors do what would otherwise be wounding, because we trust them to advise it only when we need it.
    rebuttals:
      - kind: deny
        text: Medicine exists to relieve suffering, and shame about your face is suffering. Doctors also perform vasectomies on perfectly healthy people.
      - kind: turn
        text: A doctor's ethics are the patient's best protection. Take surgeons out of this work and it passes to people who never swore any oath.
    defence: A doctor who treats suffering starts with a diagnosis and offers the mildest cure. These clinics start with a price list.
    question: What illness is a surgeon treating when he enlarges a healthy breast?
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
    paths:
      - chain: banning cosmetic surgery | - overrides | personal choice | + underpins | human dignity
        because: officials would decide which reasons for changing your body count
        starts: motion
        ends: good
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
      - chain: cosmetic surgery | - relieves | constant self-consciousness | - spoils | social life
        because: patients stop planning every outfit and photograph around one feature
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
      - chain: banning cosmetic surgery | + drives | surgery tourism | - undermines | proper aftercare
        because: a clinic abroad is only a cheap flight away
        starts: motion
        ends: good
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
      - chain: banning cosmetic surgery | + creates | approval delays | + prolong | patients' distress
        because: every scarred patient must first prove that the need is medical
        starts: motion
        ends: bad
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
      - chain: licensed cosmetic surgery | + allows | psychological screening | - prevents | needless operations
        because: a legal clinic can be made to assess every patient first
        starts: opposite
        ends: bad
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
      - chain: cosmetic surgery | + sustains | skilled plastic surgeons | + help | burns victims
        because: private fees keep specialists in practice between rare emergency cases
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
  - id: bullying
    side: against
    label: escaping ridicule
    claim: Cosmetic surgery frees people from being mocked and judged for one feature.
    paraphrases:
      - Kids get bullied for years over ears that stick out.
      - People with an odd nose get treated worse at work and on dates.
      - Why should someone be stared at all their life when it can be fixed?
    paths:
      - chain: cosmetic surgery | - ends | daily ridicule | - destroys | self-esteem
        because: strangers stop staring once the feature no longer stands out
        starts: topic
        ends: good
    impact: These patients are not chasing beauty. They want to walk into a room and have nobody notice.
    rebuttals:
      - kind: turn
        text: Operating on the victim tells the bullies that they were right. The next child with those ears is rarer, and has it worse.
      - kind: deny
        text: People who want to mock you will find something else, including the fact that you had surgery. The fault was never in the face.
    defence: I want a kinder world too, but it will not come in time for this person. You cannot make her suffer as a lesson to others.
    question: How many years should someone put up with the jokes while you reform society?
  - id: getting-back
    side: against
    label: getting your body back
    claim: Cosmetic surgery lets people recover their bodies after pregnancy or great weight loss.
    paraphrases:
      - Mums just want their old stomach back.
      - No amount of exercise removes loose skin.
      - Someone who lost half their weight deserves to finish the job.
    paths:
      - chain: cosmetic surgery | - removes | loose skin | - discourages | an active life
        because: a surgeon can tighten what no diet or exercise will shrink
        starts: topic
        ends: good
    impact: They have done the hard part already, and they still will not go swimming with their children. One operation gives that back.
    rebuttals:
      - kind: shrink
        text: Where loose skin causes sores or limits movement, removing it is medical treatment and would stay legal. That is a small corner of this trade.
      - kind: turn
        text: Selling mothers their old bodies back tells them that childbirth has spoiled them. The clinics create the shame that they offer to cure.
    defence: Most of these people have no sores, so they would fail your medical test. They simply feel like strangers in their own skin.
    question: Why may a woman change her body by having a child, but never change it back?
  - id: trans-patients
    side: against
    label: transgender patients
    claim: A cosmetic surgery ban would endanger operations that transgender people rely on.
    paraphrases:
      - What about gender-affirming surgery?
      - Facial feminisation is often classed as cosmetic.
      - Trans people would have to prove to the state that they are ill enough.
    paths:
      - chain: banning cosmetic surgery | - restricts | gender-affirming operations | + support | transgender patients' wellbeing
        because: health systems already class many of those procedures as cosmetic
        starts: motion
        ends: good
    impact: For some people a jaw or a chest decides whether they can go down the street in peace. Their care would hang on an official's definition.
    rebuttals:
      - kind: deny
        text: Surgery for diagnosed gender dysphoria is treatment, prescribed after assessment. A ban on operations with no medical purpose leaves it alone.
      - kind: shrink
        text: Transgender patients are a small group whom one clause can protect. They are no reason to keep a whole industry of facelifts and implants.
    defence: An exemption lasts only until a hostile minister rewrites it. Today these patients can go privately when the system says no, and you would close that door.
    question: If distress about the body justifies surgery for one patient, why does it not for another?
  - id: intrusion
    side: against
    label: policing the operating theatre
    claim: Enforcing a cosmetic surgery ban would mean prying into private medical decisions.
    paraphrases:
      - How would police know why I had my nose done?
      - Everyone would just claim a breathing problem.
      - You'd have inspectors going through medical records and jailing surgeons.
    paths:
      - chain: banning cosmetic surgery | + invites | searches of medical records | - destroy | patient privacy
        because: the same operation is lawful or criminal depending on the motive
        starts: motion
        ends: good
    impact: A woman who has had a breast reduction could be asked to prove to an investigator that her back really hurt.
    rebuttals:
      - kind: deny
        text: Insurers and health services already decide every day whether an operation is medically needed. They do it with a second opinion and no police.
      - kind: shrink
        text: Nobody has to search a patient's file to see a clinic advertising facelifts. Closing the open trade does most of the work.
    defence: When an insurer says no, somebody pays a bill. When you say no, somebody has committed a crime, and crimes are investigated.
    question: How would you prove that a nose was straightened for looks and not for breathing?
  - id: medical-exempt
    side: for
    answer_only: true
    label: the medical exemption
    claim: Reconstructive and medically necessary surgery would stay legal.
    paraphrases:
      - I'm not banning skin grafts for burns victims.
      - Cleft palates and mastectomy patients are exempt.
      - A doctor would sign off anything with a real medical need.
    rebuttals:
      - text: A scar, a birthmark and a crooked nose can all be harmless to the body and cause the same misery. Your exemption has an official deciding whose misery counts.
  - id: not-free
    side: for
    answer_only: true
    label: choice under pressure
    claim: The choice to have cosmetic surgery is not truly free.
    paraphrases:
      - Society brainwashes people into hating their bodies.
      - It isn't autonomy when Instagram made you want it.
      - Someone that insecure can't really consent.
    rebuttals:
      - text: Every wish that we have was shaped by other people, from our clothes to our careers. If influence cancels consent, no adult can agree to anything.
  - id: limits-to-consent
    side: for
    answer_only: true
    label: limits on consent
    claim: The law already limits what people may do to their own bodies.
    paraphrases:
      - You can't sell a kidney or take heroin.
      - We make people wear seatbelts for their own good.
      - A doctor can't cut off your healthy leg just because you ask.
    rebuttals:
      - text: Those laws guard against grave harm, or ask almost nothing of us. A routine operation leaves most patients healthy and pleased, and you would forbid it outright.
  - id: few-go-abroad
    side: for
    answer_only: true
    label: demand after a ban
    claim: Most people would give up on cosmetic surgery if it were illegal.
    paraphrases:
      - Hardly anyone would risk a facelift in a garage.
      - A few will fly abroad but overall numbers would fall.
      - Take away the adverts and the demand goes too.
    rebuttals:
      - text: People already fly abroad just to save money, and the adverts reach them online. You would stop the cautious patients, and send the desperate ones to the worst surgeons.
  - id: therapy-instead
    side: for
    answer_only: true
    label: therapy instead
    claim: People unhappy with their looks should be offered therapy instead.
    paraphrases:
      - Teach body positivity and self-acceptance.
      - Fix the mind, not the face.
      - Counselling is safer and cheaper than the knife.
    rebuttals:
      - text: Offer counselling by all means, and some will take it. Disliking one feature is not a mental illness, and a sane adult may prefer one operation to years of learning to put up with it.
  - id: scandals
    side: for
    answer_only: true
    label: the industry's scandals
    claim: Repeated scandals show that regulation cannot make cosmetic surgery safe.
    paraphrases:
      - The PIP implants were approved and full of industrial silicone.
      - Women keep dying from Brazilian butt lifts in legal clinics.
      - We have licences already and people still get botched.
    rebuttals:
      - text: There have been scandals over hip joints and heart drugs too, and we answered them with recalls and tighter rules. An illegal clinic keeps no records and recalls nothing.
  - id: not-tattoos
    side: for
    answer_only: true
    label: more than a tattoo
    claim: Surgery is far more serious than make-up or tattoos.
    paraphrases:
      - Lipstick washes off and a nose job doesn't.
      - Nobody needs a general anaesthetic for a piercing.
      - You can't compare a haircut with breaking someone's jaw.
    rebuttals:
      - text: A greater risk calls for a better-trained practitioner and fuller warnings. It does not change whose body it is, and we let adults climb mountains for less reason.
  - id: rich-faces
    side: for
    answer_only: true
    label: beauty for the rich
    claim: Cosmetic surgery lets the rich buy yet another advantage.
    paraphrases:
      - Good looks become a class marker.
      - Pretty people get hired and only some can pay to be pretty.
      - Poor people can't afford to keep up.
    rebuttals:
      - text: Looks are handed out unfairly at birth, and surgery is one way to even that out. Under a ban the rich would fly to a clinic abroad, and only everyone else would go without.
  - id: korea
    side: for
    answer_only: true
    label: the South Korean example
    claim: South Korea shows how cosmetic surgery turns from an option into an expectation.
    paraphrases:
      - In Seoul teenagers get eyelid surgery as a graduation present.
      - Koreans have work done just to get a job interview.
      - Once it's normal everybody has to do it, like in Korea.
    rebuttals:
      - text: That pressure comes from employers and families who judge by looks, and we can outlaw photographs on job applications. Many countries allow the same surgery without it becoming expected.
  - id: clinics-only
    side: for
    answer_only: true
    label: punishing only the clinics
    claim: The ban would target clinics and leave patients unpunished.
    paraphrases:
      - Nobody goes to prison for having a nose job.
      - We'd strike off the surgeons who do it.
      - Patients could still go to hospital without fear if it went wrong.
    rebuttals:
      - text: Surgeons with a career to lose will obey you, and those with none will take their customers. The patient is spared a prosecution and gets an amateur.
  - id: like-footbinding
    side: for
    answer_only: true
    label: the comparison with footbinding
    claim: Cosmetic surgery is a modern form of footbinding.
    paraphrases:
      - It's mutilation for the sake of beauty.
      - Women once chose corsets that crushed their ribs too.
      - We banned FGM even though the culture demanded it.
    rebuttals:
      - text: The customs that we outlawed were forced on little girls and left them maimed. An adult who seeks out a surgeon and can walk away at any point is in a wholly different position.
  - id: just-vanity
    side: for
    answer_only: true
    label: mere vanity
    claim: Nobody needs cosmetic surgery, so little is lost by banning it.
    paraphrases:
      - It's pure vanity.
      - No one ever died of a big nose.
      - People should be happy with the body they were born with.
    rebuttals:
      - text: Most of what makes life pleasant is not strictly needed. How you look meets you in every mirror and every introduction, and it is not for the rest of us to call that trivial.
  - id: like-tattoos
    side: against
    answer_only: true
    label: tattoos and braces
    claim: We allow other changes to appearance, so surgery should be no different.
    paraphrases:
      - Would you ban tattoos and piercings too?
      - Braces are cosmetic and nobody objects.
      - Where do you draw the line, make-up or hair dye?
    rebuttals:
      - text: I draw the line where a healthy person is anaesthetised and cut open. Braces and hair dye do not send a clot to the lungs.
  - id: mostly-safe
    side: against
    answer_only: true
    label: a low risk
    claim: Cosmetic surgery by a qualified surgeon is very safe.
    paraphrases:
      - Serious complications are rare.
      - Millions have it every year with no problem.
      - The botched cases on TV are cherry-picked.
    rebuttals:
      - text: A small risk across a vast number of operations is a steady stream of injured people. We accept those odds to cure an illness, and these patients walked in well.
  - id: safeguards
    side: against
    answer_only: true
    label: age limits and waiting periods
    claim: Age limits and cooling-off periods would protect vulnerable patients.
    paraphrases:
      - Just make it over-eighteens only.
      - Require counselling before any operation.
      - Screen for body dysmorphia and let everyone else go ahead.
    rebuttals:
      - text: Someone who has hated her face for years will wait a fortnight and give the right answers. And the clinic that checks her loses its fee whenever it says no.
  - id: blame-media
    side: against
    answer_only: true
    label: blaming social media
    claim: Beauty standards come from the media and would survive a surgery ban.
    paraphrases:
      - Go after Instagram filters and airbrushing instead.
      - Surgery is the symptom and not the cause.
      - Ban the adverts, not the operations.
    rebuttals:
      - text: We can tell ourselves that a filtered picture is fake. Surgery puts that face on a real colleague or sister, and then it becomes something that we are expected to match.
  - id: own-money
    side: against
    answer_only: true
    label: privately funded surgery
    claim: Cosmetic patients pay for themselves and take nothing from public healthcare.
    paraphrases:
      - It's private money in private clinics.
      - The taxpayer isn't funding anyone's facelift.
      - Those surgeons wouldn't move to the NHS anyway.
    rebuttals:
      - text: The public helped to train that surgeon and those nurses. When the wound turns septic at midnight, it is a public hospital that takes the patient in.
  - id: satisfied
    side: against
    answer_only: true
    label: satisfied patients
    claim: Most cosmetic surgery patients are glad that they had it.
    paraphrases:
      - Satisfaction rates are really high.
      - My aunt says it's the best thing she ever did.
      - They do it for themselves and feel empowered.
    rebuttals:
      - text: People who have paid dearly for something permanent are slow to call it a mistake. Even the happy ones were only relieved of a shame that this trade helps to spread.
  - id: risky-hobbies
    side: against
    answer_only: true
    label: other risks we allow
    claim: Adults are allowed to take far greater risks than cosmetic surgery.
    paraphrases:
      - Smoking and drinking are legal.
      - You can go skydiving or box for fun.
      - If danger is the test you'd have to ban motorbikes.
    rebuttals:
      - text: In those cases no doctor is paid to inflict the injury, and nobody is shamed into taking part. Surgery wounds every customer, and it sells itself through their self-loathing.
  - id: industry-jobs
    side: against
    answer_only: true
    label: jobs in the clinics
    claim: A ban would destroy a large industry and the jobs in it.
    paraphrases:
      - Thousands of nurses and clinic staff would be out of work.
      - Cosmetic surgery brings in billions and pays tax.
      - All that money would go to Turkey instead.
    rebuttals:
      - text: Hospitals are crying out for surgeons, anaesthetists and theatre nurses. Few workers would find a new job faster, or a more useful one.
  - id: fillers
    side: against
    answer_only: true
    label: the switch to fillers
    claim: Banning surgery would push people towards injections and other risky substitutes.
    paraphrases:
      - They'd just get Botox and filler from a beautician.
      - People would turn to diet pills and starving themselves.
      - Non-surgical treatments are even less regulated.
    rebuttals:
      - text: Injections and pills need tight control as well, and I would give them that. Today they are the first step towards surgery, sold by the same clinics to the same customers.
  - id: informed
    side: against
    answer_only: true
    label: informed consent
    claim: Cosmetic patients are told the risks and accept them.
    paraphrases:
      - They sign a consent form.
      - Nobody is dragged into the operating theatre.
      - Every surgeon goes through what could go wrong at the consultation.
    rebuttals:
      - text: The warning comes from the person making the sale, after the glossy photographs and often after the deposit. A signature shows that the clinic is covered, and little more.
  - id: looks-careers
    side: against
    answer_only: true
    label: looks and livelihoods
    claim: Some people need cosmetic surgery for their careers.
    paraphrases:
      - Actors and models depend on their appearance.
      - Older workers get a facelift to stay employable.
      - Attractive people earn more so it's a sensible investment.
    rebuttals:
      - text: If people must be operated on to keep a job, that is the strongest case for a ban. No employer can expect what nobody is allowed to buy.
  - id: physical-relief
    side: against
    answer_only: true
    label: relief from physical discomfort
    claim: Many cosmetic operations also relieve physical problems.
    paraphrases:
      - Breast reductions stop back pain.
      - A nose job can help you breathe.
      - Lifting droopy eyelids improves your sight.
    rebuttals:
      - text: An operation to relieve pain or restore breathing or sight is medical, and it would carry on. My ban covers those in which nothing is wrong with the body.
