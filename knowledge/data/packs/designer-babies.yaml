format: 1
id: designer-babies
motion: We should allow genetic engineering of embryos
topic_side: for
same:
  - We should allow designer babies
  - We should legalise designer babies
  - We should allow gene editing of human embryos
  - We should legalise the genetic modification of human embryos
  - We should allow parents to genetically modify their children
  - We should allow human germline editing
  - We should allow human genetic engineering
  - We should allow genetically modified babies
  - We support the genetic engineering of embryos
  - Editing human embryos does more good than harm
opposite:
  - We should ban designer babies
  - We should ban genetic engineering of embryos
  - We oppose gene editing of human embryos
  - Genetic engineering of embryos does more harm than good
author: model-written
points:
  - id: prevent-disease
    side: for
    label: preventing inherited disease
    claim: Editing embryos could spare children from terrible inherited diseases.
    principle: playing-god/first
    paraphrases:
      - We could get rid of cystic fibrosis and Huntington's.
      - No baby should suffer from a condition that we can fix.
      - Gene editing stops the illness before it starts.
      - Correct the faulty gene and the grandchildren are free of it too.
    paths:
      - chain: embryo editing | - prevents | inherited disease | + causes | childhood suffering
        because: a fault corrected at the start is corrected throughout the body
        starts: topic
        ends: bad
    impact: Some of these children live a few painful years while their parents watch. One repair could spare them, and their own children after them.
    rebuttals:
      - kind: shrink
        text: Most couples who carry an inherited disease can already screen their embryos and choose a healthy one. That spares the child without altering a gene.
      - kind: outweigh
        text: An edit meant to remove one disease can cause another, in every cell and every descendant. The same illnesses are starting to be treated after birth, where a mistake stops with one patient.
    defence: Screening can only choose among the embryos that a couple has, and sometimes none is healthy. Treatment after birth can come too late for a damaged brain or heart.
    question: What would you say to a child in pain who learns that we could have prevented it?
  - id: parents
    side: for
    label: reproductive freedom
    claim: Parents have the right to give their children the best genetic start.
    principle: parental-rights/first
    paraphrases:
      - It is the family's choice and not the government's.
      - Reproductive freedom should include gene editing.
      - We already shape our kids through schools, diet and vaccines.
      - Mothers and fathers should be free to do what is best for their baby.
    impact: The parents will sit by the hospital bed, and may have buried one child already. A ban lets strangers overrule them and bear none of the consequences.
    rebuttals:
      - kind: deny
        text: Parents have rights so that they can care for a child, and designing one goes beyond that. A child can reject an upbringing, but never a genome.
      - kind: turn
        text: Once some parents buy a genetic head start, the rest must follow or see their children fall behind. The right soon becomes an obligation.
    defence: A child cannot undo her early diet, schooling or surgery either. We trust parents with lasting choices unless they do harm, and better health is no harm.
    question: Why may parents protect a child from disease the day after birth, but not nine months before?
  - id: carriers
    side: for
    label: couples with no alternative
    claim: Editing is some couples' only way to have a healthy child of their own.
    paraphrases:
      - Screening is useless if all your embryos carry the disease.
      - Carriers shouldn't have to use a donor or stay childless.
      - Repairing an embryo is better than discarding it.
      - It would spare women round after round of failed IVF.
    paths:
      - chain: embryo editing | + provides | healthy embryos | - relieve | involuntary childlessness
        because: doctors can repair what screening could only throw away
        starts: topic
        ends: bad
    impact: Two people who both have sickle cell disease will pass it to every child that they conceive. They are told to accept that or give up having a child together.
    rebuttals:
      - kind: shrink
        text: Couples who can produce no healthy embryo at all are very rare. That is a narrow reason to open the human genome to everybody.
      - kind: outweigh
        text: Wanting a genetically related child is understandable, but donation and adoption also make families. That wish cannot justify putting the risk of an experiment on the child.
    defence: Many more couples get only a few embryos and find that each is affected. We built the whole of fertility medicine on the view that wanting your own child matters.
    question: What do you offer a couple whose every embryo carries the disease?
  - id: enhancement
    side: for
    label: healthier future generations
    claim: Genetic engineering could give future generations longer and more capable lives.
    principle: playing-god/first
    paraphrases:
      - We could make people resistant to cancer and dementia.
      - What is wrong with smarter, stronger children?
      - It is the next step in human evolution.
      - The genetic lottery isn't sacred, and we can improve on it.
    paths:
      - chain: embryo editing | + spreads | protective genes | + improve | public health
        because: variants that shield a lucky few could be given to anyone
        starts: topic
        ends: good
    impact: Nobody earns the genes that they are born with. Protection that now falls to a few by chance could mean more good years for whole families.
    example: Some people are born with a gene variant that keeps their cholesterol low and protects them from heart disease.
    rebuttals:
      - kind: deny
        text: Long life and ability depend on thousands of genes, and on how a person lives. There is no switch for them that an engineer could flip.
      - kind: turn
        text: A gene that helps in one way often harms in another. The variant that resists HIV makes West Nile virus more dangerous, and we cannot know what future generations will face.
    defence: We can begin with single variants that healthy people have carried all their lives. Their effects can be studied in those people before any embryo is touched.
    question: If you would be glad for your child to inherit a protective gene by luck, why is it wrong by choice?
  - id: lifelong-care
    side: for
    label: a lifetime of treatment
    claim: One edit to an embryo could replace a lifetime of costly treatment.
    paraphrases:
      - It would save the health service a fortune.
      - Preventing a genetic illness is cheaper than managing it.
      - Families would be spared years of caring and medical bills.
      - Fewer chronic patients frees up hospitals for everybody else.
    paths:
      - chain: embryo editing | - reduces | chronic illness | - strains | health services
        because: a child born without the faulty gene never develops the condition
        starts: topic
        ends: good
    impact: Decades of drugs and transfusions are no longer needed, parents can stay in work, and the beds go to patients whose illness could not be prevented.
    rebuttals:
      - kind: shrink
        text: Most children with a genetic illness are born to parents who did not know of the risk. An edit needs IVF and advance warning, so most of that treatment would still be needed.
      - kind: turn
        text: Once editing is seen as a saving, a sick child is seen as an avoidable cost. Insurers and governments will lean on parents who decline it.
    defence: Testing for carriers is getting cheap, and many families know their risk only too well. We count the savings from vaccines without abandoning anyone who falls ill.
    question: Why pay to manage a disease for life while forbidding the procedure that would prevent it?
  - id: oversight
    side: for
    label: licensed clinics
    claim: Legal embryo editing under supervision is safer than leaving it to rogue clinics.
    principle: black-market/second
    paraphrases:
      - It will happen anyway, so we should regulate it.
      - Rich couples will just fly to a country with no rules.
      - A ban drives gene editing underground.
      - A regulator can permit medical uses and refuse cosmetic ones.
    paths:
      - chain: legalising embryo editing | + enables | medical oversight | + protects | children's health
        because: licensed clinics must report results and follow up every birth
        starts: motion
        ends: good
    impact: Desperate parents will go wherever somebody says yes. Their children then come home with edits that no doctor has checked or even been told about.
    example: Britain permits mitochondrial donation to prevent inherited disease, with each case approved by a regulator.
    rebuttals:
      - kind: deny
        text: Editing embryos needs a laboratory and a team of specialists with careers to lose. The scientist who did it in China went to prison, and no wave of rogue clinics followed.
      - kind: turn
        text: Legal editing would perfect the methods and train the staff that rogue clinics need. They would then sell whatever our regulator refused.
    defence: The tools get cheaper every year, and fertility patients already cross borders for what is banned at home. A lawful route takes away the rogue clinic's most desperate customers.
    question: Who checks on an edited child whose parents dare not admit what was done?
  - id: safety
    side: against
    label: inheritable mistakes
    claim: Mistakes in editing an embryo would be passed down for generations.
    principle: risk/second
    paraphrases:
      - CRISPR can cut the wrong part of the DNA.
      - We don't know the long-term side effects.
      - Changes to the gene pool can't be undone.
      - Fixing one gene might cause cancer or some new disease.
    paths:
      - chain: embryo editing | + risks | unintended mutations | + cause | inherited disease
        because: the tools can cut in the wrong place without anyone noticing
        starts: topic
        ends: bad
    impact: A bad drug can be stopped. A bad edit may not show until middle age, by which time it has been handed to the next generation.
    example: The first gene-edited babies, born in China, did not receive the exact change that the scientist had intended.
    rebuttals:
      - kind: outweigh
        text: A possible mistake has to be weighed against a certain disease. The faulty gene is passed down for generations too, and we know what it does.
      - kind: shrink
        text: Editing is growing more exact, and embryos can be sequenced before they are used. Clinics can be licensed only once errors are as rare as natural mutations.
    defence: You can test only a few cells of an embryo, and the rest may have been edited differently. The real safety trial is a person's whole life.
    question: How would you show that an edit is safe for life without first trying it on a child?
  - id: genetic-divide
    side: against
    label: a genetic upper class
    claim: Embryo editing would let the rich buy genetic advantages for their children.
    principle: wealth-distribution/first
    paraphrases:
      - Only wealthy families could afford designer babies.
      - We would end up with a two-tier society like Gattaca.
      - Inequality would be written into our DNA.
      - Unedited kids could never compete.
    paths:
      - chain: embryo editing | + entrenches | inherited privilege | - erodes | social mobility
        because: only wealthy parents can pay for repeated fertility treatment
        starts: topic
        ends: good
    impact: A fortune can be taxed and a school can be opened to all. An advantage built into the body is inherited whatever the law does.
    rebuttals:
      - kind: turn
        text: A ban reserves editing for those rich enough to travel. Make it legal and a health service can offer it to the families with the worst genetic luck.
      - kind: deny
        text: Talent comes from countless genes and from upbringing, so there is little advantage to buy. What editing can do is bring a sick child up to ordinary health.
    defence: IVF has been legal for decades and is still out of most of the world's reach. Even if all that money buys is better health, that gap compounds with each generation.
    question: How does a poor child catch up with an advantage that was bought before birth?
  - id: eugenics
    side: against
    label: the road to eugenics
    claim: Editing out diseases will slide into selecting the kinds of people society prefers.
    paraphrases:
      - It is eugenics by another name.
      - First it's illness, then height, looks and intelligence.
      - There is no clear line between therapy and enhancement.
      - Everyone will chase the same perfect baby and we will lose diversity.
    paths:
      - chain: embryo editing | + creates | demand for preferred traits | - narrows | human diversity
        because: clinics profit from calling each ordinary difference a defect
        starts: topic
        ends: good
    impact: No dictator is needed. Anxious parents, each sparing a child from prejudice about height or skin, would write that prejudice into the population.
    example: Ultrasound was brought in to check on pregnancies, and in several countries became a way to select for sons.
    rebuttals:
      - kind: deny
        text: The law can hold a line between disease and preference. Britain has screened embryos for serious illness for decades, and still forbids choosing a baby's sex for social reasons.
      - kind: outweigh
        text: Fear of what somebody might select one day is a poor reason to leave a child with a fatal disease now. The evil of eugenics was coercion, and nobody here is being forced.
    defence: The list of conditions that count as serious keeps growing, and American clinics already sell the choice of sex. Social pressure can do what coercion once did.
    question: Which side of your line are deafness, short stature and autism on?
  - id: consent
    side: against
    label: the child's consent
    claim: A child cannot consent to having its genes permanently altered.
    principle: parental-rights/second
    paraphrases:
      - The baby gets no say in it.
      - Parents have no right to decide who their child will be.
      - It is an experiment on people who aren't born yet.
      - Kids deserve an open future rather than one chosen for them.
    impact: The adults sign the form, and somebody else lives in the result. She may need monitoring all her life, and must weigh their decision again when she wants children.
    rebuttals:
      - kind: deny
        text: No child consents to any of its genes, including the ones that cause disease. Parents agree to heart surgery for a newborn because somebody has to act in its interest.
      - kind: turn
        text: If you care about the child's own choices, remove the illness that would take them away. A healthy adult has more futures open to her.
    defence: Surgery rescues a patient who already exists and has no other hope. Here the adults create the patient in order to try the procedure, and her descendants are bound by it too.
    question: What remedy has a grown woman who objects to the genes that were chosen for her?
  - id: disability
    side: against
    label: stigma against disability
    claim: Editing out disabilities tells disabled people that they should not exist.
    principle: the-vulnerable/second
    paraphrases:
      - It treats disabled lives as worth less.
      - Deafness and dwarfism are differences and not defects.
      - Parents who refuse to edit will be blamed.
      - Society should become more accepting instead of erasing people.
    paths:
      - chain: embryo editing | + deepens | stigma | - harms | disabled people
        because: a condition once seen as chance becomes somebody's fault
        starts: topic
        ends: good
    impact: There will always be disabled people. They would live among neighbours who see them as an oversight, and who ask why they should pay for the ramp.
    rebuttals:
      - kind: deny
        text: Preventing a condition passes no judgement on those who have it. We vaccinate against polio and still value the people whom it paralysed.
      - kind: turn
        text: Screening is what decides that an affected embryo will not be born. Editing lets that same child exist, without the illness.
    defence: Polio is something that happens to a person, while many deaf people see deafness as part of who they are. An official list of traits to remove is a verdict on them.
    question: How do you tell a deaf woman that she is valued, while licensing clinics to ensure that nobody is born like her?
  - id: made-to-order
    side: against
    label: children made to order
    claim: Designing babies turns children into products made to their parents' order.
    principle: playing-god/second
    paraphrases:
      - We shouldn't play God with human life.
      - A child is a gift and not something from a catalogue.
      - Parents should love their kids unconditionally.
      - Imagine the pressure of being engineered to be brilliant.
    paths:
      - chain: designing babies | + inflates | parental expectations | - damage | children's wellbeing
        because: people who pay for a trait expect to see it delivered
        starts: topic
        ends: good
    impact: A child chosen for certain qualities knows that there was a specification. Each way in which she turns out to be herself can look like a fault in the goods.
    rebuttals:
      - kind: deny
        text: People said that test-tube babies would be treated as products, and they are loved like any others. How a child began does not govern how its parents feel.
      - kind: shrink
        text: Parents who want a baby free of a fatal illness are hardly ordering a product. Their only demand is that the child should live.
    defence: IVF helps parents to have a child, whoever that turns out to be. Design lets them say which child they will accept, and that changes the terms of the welcome.
    question: What happens to the child engineered for athletics who would rather read?
