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
      - chain: embryo editing | - breaks | cycles of family illness | + cause | early deaths
        because: a repaired gene is passed on in place of the faulty one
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
    paths:
      - chain: legalising embryo editing | + widens | reproductive choice | + supports | family wellbeing
        because: couples who carry a disease can decide for themselves what to do
        starts: motion
        ends: good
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
      - chain: embryo editing | + provides | healthy embryos | + give | hope to childless couples
        because: doctors can repair a fault that screening can only detect
        starts: topic
        ends: good
      - chain: embryo editing | - reduces | repeated fertility treatment | - harms | women's health
        because: an affected embryo can be mended instead of starting again
        starts: topic
        ends: good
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
      - chain: embryo editing | - lowers | the risk of dementia | - threatens | independence in old age
        because: some of the genes that endanger the brain are already known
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
      - chain: embryo editing | - reduces | lifelong caring duties | - drain | family incomes
        because: a child born well does not need a parent as a nurse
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
      - chain: legalising embryo editing | - reduces | medical tourism | + leads to | botched treatment
        because: desperate couples can find a licensed doctor at home
        starts: motion
        ends: bad
    impact: Desperate parents will go wherever somebody says yes. Their children then come home with edits that no doctor has checked or even been told about.
    example: Britain permits mitochondrial donation to prevent inherited disease, with each case approved by a regulator.
    rebuttals:
      - kind: deny
        text: Editing embryos needs a laboratory and a team of specialists with careers to lose. The scientist who did it in China went to prison, and no wave of rogue clinics followed.
      - kind: turn
        text: Legal editing would perfect the methods and train the staff that rogue clinics need. They would then sell whatever our regulator refused.
    defence: The tools get cheaper every year, and fertility patients already cross borders for what is banned at home. A lawful route takes away the rogue clinic's most desperate customers.
    question: Who checks on an edited child whose parents dare not admit what was done?
  - id: just-medicine
    side: for
    label: medicine at an earlier stage
    claim: Correcting a gene is no different in principle from other medicine.
    principle: playing-god/first
    paraphrases:
      - We already operate on babies in the womb.
      - Vaccines and IVF were called unnatural too.
      - If you'd cure it after birth why not before?
    paths:
      - chain: embryo editing | + allows | treatment before birth | - prevents | permanent organ damage
        because: the fault can be reached while the body is a few cells
        starts: topic
        ends: bad
    impact: Some conditions have damaged the brain before a baby draws breath. To insist on waiting is to insist on being too late.
    rebuttals:
      - kind: deny
        text: Medicine treats a patient who exists and is ill. Editing an embryo changes who is made, and changes all that person's descendants too.
      - kind: outweigh
        text: A drug can be stopped when it goes wrong, and an operation affects one body. An edit sits in every cell for good, so it needs a far higher bar.
    defence: Heart surgery on a newborn is permanent too, and we would be appalled at a doctor who refused it. That the cure is inherited makes it a better cure.
    question: If it is right to cure this disease the day after birth, why is it wrong nine months sooner?
  - id: fewer-discarded
    side: for
    label: an alternative to discarding
    claim: Editing repairs embryos that would otherwise be discarded or aborted.
    paraphrases:
      - Screening throws embryos away, editing saves them.
      - Parents wouldn't have to face a termination after a bad test.
      - It's more pro-life to fix than to select.
    paths:
      - chain: embryo editing | - reduces | late terminations | + cause | lasting grief
        because: a known fault can be mended before the pregnancy begins
        starts: topic
        ends: bad
    impact: Today a couple who carry a disease can only choose which lives not to continue. Editing lets them treat the one that they have.
    rebuttals:
      - kind: deny
        text: Edited embryos must still be made in batches and tested, and the failures thrown away. Editing adds a step to screening and does not replace it.
      - kind: turn
        text: Learning to edit safely means experimenting on great numbers of embryos and destroying them. If their loss troubles you, this makes it worse.
    defence: Early research has a cost, and it is paid once. Screening goes on discarding every affected embryo for as long as we use it.
    question: Why is it better to throw an affected embryo away than to mend it?
  - id: research
    side: for
    label: what medicine would learn
    claim: Allowing embryo editing would speed up medical research.
    paraphrases:
      - A ban freezes the science.
      - We'd learn why miscarriages happen and how genes work.
      - It can never become safe if nobody is allowed to try.
    paths:
      - chain: legalising embryo editing | + attracts | research funding | - reduces | untreatable disease
        because: nobody invests in a treatment that can never be offered
        starts: motion
        ends: bad
    impact: What we learn about the first days of life helps every couple who miscarry and every patient with a faulty gene.
    rebuttals:
      - kind: deny
        text: Several countries already allow editing in the laboratory, so long as no pregnancy follows. We can have the knowledge without making a baby the experiment.
      - kind: outweigh
        text: Medicine would learn faster from many experiments that we forbid. A child who must live with the result cannot be used as a way of finding out.
    defence: A dish can only tell us so much, and every treatment has a first patient. Forbid that step for ever and the laboratory work dries up too.
    question: How will editing ever meet your standard of safety if it may never be tried?
  - id: genetic-lottery
    side: for
    label: the genetic lottery
    claim: Editing can correct the unfairness of the genetic lottery.
    paraphrases:
      - Nature is already unequal.
      - Nobody deserves to be born with bad genes.
      - Offer it on the NHS and it levels the playing field.
    paths:
      - chain: embryo editing | - removes | inherited disadvantages | - limit | equal opportunity
        because: a child need not receive the worst genes that its parents carry
        starts: topic
        ends: good
    impact: Illness that runs in a family keeps that family poor, one generation after another. We fight every other accident of birth, and this is the deepest.
    rebuttals:
      - kind: turn
        text: The genetic lottery is at least blind to wealth. Editing replaces it with an auction, and the same families will win every time.
      - kind: deny
        text: Most disadvantage comes from housing, schooling and money. Calling it genetic lets us alter the child and leave the injustice alone.
    defence: The lottery is not blind in its effects, since the rich can buy care and the poor cannot. A cure given once does most for the family with least.
    question: Why is it fair that one child inherits a fatal gene and her brother does not?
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
      - chain: embryo editing | + produces | partly edited embryos | + carry | hidden defects
        because: the change can take hold in some cells and miss others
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
      - chain: embryo editing | + creates | a genetic upper class | - undermines | belief in human equality
        because: advantages bought by one generation are born into the next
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
      - chain: embryo editing | + reinforces | prejudice about looks | + feeds | discrimination
        because: parents will order whichever features their society already rewards
        starts: topic
        ends: bad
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
    paths:
      - chain: embryo editing | + imposes | lifelong medical monitoring | - erodes | personal freedom
        because: doctors must follow an altered child to learn what they did
        starts: topic
        ends: good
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
      - chain: embryo editing | - weakens | support for disabled people | + enables | independent living
        because: voters resent paying for a condition that they think was avoidable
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
      - chain: designing babies | - undermines | unconditional love | + gives | emotional security
        because: a child chosen for its traits can fail to match the order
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
  - id: screening
    side: against
    label: screening as the safer route
    claim: Embryo screening already prevents inherited disease without editing anyone.
    paraphrases:
      - Just use PGD and pick a healthy embryo.
      - Carriers can use donors or adopt.
      - There's almost no case where editing is medically needed.
    paths:
      - chain: embryo editing | - displaces | proven embryo screening | - prevents | inherited disease
        because: clinics earn more from a new procedure than from a routine test
        starts: topic
        ends: bad
    impact: For nearly every couple at risk, some embryos are healthy already. Editing offers them the same child with a new danger added.
    rebuttals:
      - kind: deny
        text: Screening can only choose among the embryos that a couple has. Some produce very few, and for some couples every one is affected.
      - kind: turn
        text: Screening works by making embryos and discarding the ill ones, often over several painful rounds. Repairing one is the gentler course.
    defence: Couples with no healthy embryo at all are extremely rare, and they can use a donor. That is a slender reason to start altering the human line.
    question: Why would you cut the genes of one embryo when a healthy one lies in the next dish?
  - id: arms-race
    side: against
    label: a genetic arms race
    claim: Once some parents edit their children, all will be pressed to follow.
    paraphrases:
      - It stops being a choice when everyone else does it.
      - Natural kids would be left behind like in Gattaca.
      - Insurers and schools will punish the unedited.
    paths:
      - chain: embryo editing | + starts | a genetic arms race | - erodes | parents' freedom
        because: each enhanced child raises the bar for all the others
        starts: topic
        ends: good
    impact: If every child is made taller, nobody gains, and all have run the risk. The parents who refuse will be called negligent.
    rebuttals:
      - kind: deny
        text: Health is no race, since my child loses nothing when yours is spared a disease. License only medical edits and there is nothing to compete over.
      - kind: shrink
        text: Editing needs fertility treatment, which is painful, slow and often fails. Most people will go on having children in the usual way.
    defence: Parents already move house and spend their savings for a small edge at school. They will not leave this one on the table.
    question: How free is a mother to refuse when every other child in the class has been edited?
  - id: complex-genes
    side: against
    label: genes with many jobs
    claim: Genes do too many things at once for us to improve them safely.
    principle: risk/second
    paraphrases:
      - We don't understand the genome well enough.
      - The sickle cell gene also protects against malaria.
      - Intelligence involves thousands of genes and you can't just tweak one.
    paths:
      - chain: embryo editing | - removes | hidden genetic protections | + support | resistance to disease
        because: a gene that looks faulty may be doing a second job
        starts: topic
        ends: good
    impact: The edit can go exactly as planned and still be a mistake. We would find out when that child met an illness in middle age.
    example: One copy of the sickle cell gene protects its carrier against malaria.
    rebuttals:
      - kind: shrink
        text: Many terrible diseases come from one well-understood fault. Changing it to the version that nearly everyone carries is no leap in the dark.
      - kind: outweigh
        text: A possible side effect in later life must be set against a disease that is certain. A child with Tay-Sachs has no later life.
    defence: Those simple faults are the ones that screening already catches. Everything new that editing offers lies in the part that we do not understand.
    question: How would you learn what else a gene was doing, except by harming the child who lacks it?
  - id: state-misuse
    side: against
    label: misuse by governments
    claim: Governments could use embryo editing to breed the citizens they want.
    paraphrases:
      - Dictators would make super soldiers.
      - Imagine this technology in the hands of the Nazis.
      - States have forced sterilisation before and they'd force this.
    paths:
      - chain: embryo editing | + invites | state control of reproduction | - threatens | human rights
        because: governments that pay for illness gain a reason to demand edits
        starts: topic
        ends: good
    impact: A state that can choose its people's traits has a power that no tyrant has ever held. It would begin as a way to save money.
    example: The United States and Sweden both sterilised people by force in the name of better heredity.
    rebuttals:
      - kind: deny
        text: Forced sterilisation was evil because the state decided who could have which children. Letting parents choose a treatment is the reverse, and it is a ban that puts the state in charge.
      - kind: shrink
        text: A dictator will not be stopped by our clinic rules. Nor will he wait twenty years for a soldier when he can buy a drone.
    defence: Democracies ran the old programmes, with doctors' blessing and the best intentions. Once we perfect the tool and make it respectable, we do not choose who uses it.
    question: What stops a government that pays for the edit from penalising those who refuse it?
  - id: therapy-only
    side: for
    answer_only: true
    label: treatment only
    claim: Editing can be limited by law to serious diseases.
    paraphrases:
      - I'm not talking about eye colour or IQ.
      - A regulator like the HFEA would approve each condition.
      - We can draw a line between therapy and enhancement.
    rebuttals:
      - text: No sharp line divides a disease from a risk, or a risk from a disadvantage. Embryo screening began with the gravest conditions, and is now sold for the odds of common ones.
  - id: getting-safer
    side: for
    answer_only: true
    label: improving tools
    claim: Gene editing is quickly becoming precise enough to be safe.
    paraphrases:
      - CRISPR gets more accurate every year.
      - Base editing avoids off-target cuts.
      - We would sequence the embryo before implanting it.
    rebuttals:
      - text: You can test only the few cells that you remove, and the baby grows from the others. Even a perfect cut cannot tell you what that change will do over a lifetime.
  - id: price-falls
    side: for
    answer_only: true
    label: falling prices
    claim: Embryo editing will become cheap enough for everyone.
    paraphrases:
      - All technology starts with the rich, like phones.
      - The state can pay for it.
      - We don't ban cancer drugs because they're expensive.
    rebuttals:
      - text: Every edit needs IVF, which after decades is still rationed and beyond most of the world. A late phone is only a late phone, but a child born before the price falls is behind for life.
  - id: nobody-consents
    side: for
    answer_only: true
    label: nobody chooses their genes
    claim: No child consents to its genes, edited or not.
    paraphrases:
      - Nobody agrees to be born.
      - The baby didn't consent to cystic fibrosis either.
      - Parents consent to surgery for their kids all the time.
    rebuttals:
      - text: Nobody is to blame for chance, but an edit is one person's will built into another's body. Parents may consent to treat a child who is already ill, and here there is no patient until they make one.
  - id: ivf-panic
    side: for
    answer_only: true
    label: the panic over IVF
    claim: The same fears were raised about IVF and proved wrong.
    paraphrases:
      - People called Louise Brown a Frankenstein baby.
      - Every new technology gets the slippery slope argument.
      - Britain allowed three-parent babies and nothing bad happened.
    rebuttals:
      - text: Those techniques bring together natural genes and rewrite none of them. That one fear proved groundless tells us nothing about a tool that can put new errors into every cell.
  - id: value-the-person
    side: for
    answer_only: true
    label: the person and the disease
    claim: Preventing a condition does not devalue those who have it.
    paraphrases:
      - The polio vaccine wasn't an insult to polio survivors.
      - You can love disabled people and still cure disease.
      - Nobody says folic acid is ableist.
    rebuttals:
      - text: A vaccine protects whoever comes along, while editing decides what sort of person may come along. Many deaf people and people with dwarfism do not think themselves ill, and they will be on the list.
  - id: not-eugenics
    side: for
    answer_only: true
    label: choice and coercion
    claim: Voluntary editing is nothing like state eugenics.
    paraphrases:
      - The Nazis used force, this is free choice.
      - Nobody is being sterilised or killed.
      - Each family decides for itself so there's no master plan.
    rebuttals:
      - text: Millions of private choices, all following the same prejudice, do the work of a plan. Sex selection was left to parents, and whole regions are now short of women.
  - id: named-diseases
    side: for
    answer_only: true
    label: the worst diseases
    claim: Nobody could refuse a cure to a family with a fatal gene.
    paraphrases:
      - What would you tell a parent whose baby has Tay-Sachs?
      - Have you seen what Huntington's does?
      - We could wipe out cystic fibrosis and sickle cell.
    rebuttals:
      - text: I would tell that family that screening can almost always give them a healthy child today. Those diseases are dreadful, and they do not require us to gamble with an edit.
  - id: rivals-first
    side: for
    answer_only: true
    label: other countries going first
    claim: Other countries will edit embryos whether we do or not.
    paraphrases:
      - China will get there first.
      - The genie is out of the bottle.
      - We'll lose our scientists and biotech industry.
    rebuttals:
      - text: China jailed the scientist who did it, and then tightened its law. The world is unusually united on this, and we would be the ones breaking ranks.
  - id: nature-not-sacred
    side: for
    answer_only: true
    label: nothing sacred in nature
    claim: There is nothing sacred about the genes that nature gives us.
    paraphrases:
      - Playing God is just a religious objection.
      - Every baby has random mutations anyway.
      - We've been breeding crops and dogs for centuries.
    rebuttals:
      - text: My worry needs no religion, only a look at our record. We bred dogs to suit our tastes, and produced animals that can hardly breathe.
  - id: screening-limits
    side: for
    answer_only: true
    label: the limits of screening
    claim: Screening and adoption are not enough for many families.
    paraphrases:
      - Sometimes IVF gives you only one embryo and it's affected.
      - PGD can't remove several risks at once.
      - Telling people to just adopt is cruel.
    rebuttals:
      - text: A couple short of embryos can try another round, and editing would spoil some of the few that they have. The wish for a genetic child is deep, but it cannot justify a risk that the child bears.
  - id: no-superbabies
    side: for
    answer_only: true
    label: designer babies as fiction
    claim: Fears of engineered geniuses are science fiction.
    paraphrases:
      - You can't edit for intelligence, it's too complicated.
      - Gattaca is just a movie.
      - Upbringing matters more than genes so there'll be no master race.
    rebuttals:
      - text: Clinics need not deliver genius in order to sell it, and children will carry the risks of the attempt. The permission that you give today will also still stand when the science catches up.
  - id: he-jiankui
    side: against
    answer_only: true
    label: the edited twins
    claim: The first edited babies show how badly this goes.
    paraphrases:
      - He Jiankui went to prison for it.
      - Look at the CRISPR twins in China.
      - The only time it was tried the edits came out wrong.
    rebuttals:
      - text: He worked in secret, with forged approval, on embryos that had no disease. That is what editing looks like with no lawful route, and a regulator would have stopped him at the first form.
  - id: playing-god
    side: against
    answer_only: true
    label: playing God
    claim: Human beings have no right to redesign human life.
    paraphrases:
      - It's playing God.
      - It's unnatural and we should leave it to nature.
      - Life is a gift and the genome is sacred.
    rebuttals:
      - text: Nature gives some babies a few years of pain and then kills them, and all medicine is a refusal to accept that. You may decline this for your family without forbidding it to mine.
  - id: treat-later
    side: against
    answer_only: true
    label: treating after birth
    claim: We can treat genetic diseases after birth instead.
    paraphrases:
      - Somatic gene therapy isn't inherited.
      - There's already a CRISPR cure for sickle cell in adults.
      - New drugs let people with cystic fibrosis live long lives.
    rebuttals:
      - text: Those treatments reach only some tissues, cost a fortune and often come after the damage is done. They must also be repeated in each generation, when one early repair would have served.
  - id: no-line
    side: against
    answer_only: true
    label: the line around disease
    claim: No clear line separates curing from enhancing.
    paraphrases:
      - Who decides what counts as a defect?
      - Is autism or deafness or being short a disease?
      - Plastic surgery started with wounded soldiers and look at it now.
    rebuttals:
      - text: A regulator already decides, condition by condition, what embryos may be screened for. Doubt about shortness is no reason to hesitate over a disease that kills toddlers.
  - id: cannot-police
    side: against
    answer_only: true
    label: policing the clinics
    claim: Regulators could not keep embryo editing within limits.
    paraphrases:
      - Private clinics will do whatever pays.
      - Once it's legal the rich will get enhancements on the quiet.
      - Fertility clinics already sell useless add-ons.
    rebuttals:
      - text: Editing needs a laboratory, a licence and staff with careers to lose, and it leaves proof in the child's genes. If you think that we cannot police limits, we could not police your ban either.
  - id: scientists-object
    side: against
    answer_only: true
    label: scientists' own warnings
    claim: Scientists themselves say that embryo editing should not go ahead.
    paraphrases:
      - Even CRISPR's inventors called for a pause.
      - It's banned in dozens of countries.
      - The WHO says it would be irresponsible.
    rebuttals:
      - text: Most of those warnings say not yet, and several set out how to begin with the gravest diseases. A licensing law is how we take that step when each treatment is ready.
  - id: gene-pool
    side: against
    answer_only: true
    label: a narrower gene pool
    claim: Editing would make humanity dangerously alike.
    paraphrases:
      - Less genetic diversity means one virus could wipe us out.
      - Everyone would pick the same traits.
      - We'd lose the neurodivergent minds that give us genius.
    rebuttals:
      - text: Nearly all of the world's babies will still be conceived in the usual way. Mending a few lethal faults in a few families leaves human variety where it was.
  - id: better-spent
    side: against
    answer_only: true
    label: better uses for the money
    claim: The money for embryo editing would help more children elsewhere.
    paraphrases:
      - Kids are dying for lack of clean water and vaccines.
      - The NHS can't even fund normal IVF.
      - Spend it on supporting disabled people instead.
    rebuttals:
      - text: Allowing a treatment takes nothing from anyone's vaccines or care. Where the state does pay, one repair costs less than a lifetime in and out of hospital.
  - id: embryos-destroyed
    side: against
    answer_only: true
    label: embryos used up
    claim: Developing embryo editing means destroying human embryos.
    paraphrases:
      - Life begins at conception.
      - What happens to all the failed attempts?
      - You're experimenting on unborn humans and binning them.
    rebuttals:
      - text: IVF and screening already discard embryos, and the law accepts that. Editing is the one technique that treats an affected embryo as a patient worth saving.
  - id: patents
    side: against
    answer_only: true
    label: genes for profit
    claim: Companies would own and market the edits in our children.
    paraphrases:
      - Biotech firms will patent genes.
      - Babies will be picked from a catalogue for profit.
      - Clinics will prey on anxious parents.
    rebuttals:
      - text: A firm can own a technique, as it can a pacemaker design, without owning any part of the patient. We can control prices and forbid advertising, as we do with prescription drugs.
  - id: mothers-burden
    side: against
    answer_only: true
    label: the burden on women
    claim: Embryo editing puts its physical burden on women.
    paraphrases:
      - Every edited baby needs IVF and egg harvesting.
      - Healthy women would go through hormone injections for nothing.
      - Poor women will be paid for eggs for the research.
    rebuttals:
      - text: Women who carry a serious disease already go through round after round in search of one healthy embryo. Editing could mean fewer rounds, and whether it is worth it is for them to say.
  - id: who-answers
    side: against
    answer_only: true
    label: blame for a bad edit
    claim: Nobody can make amends to a child whose edit goes wrong.
    paraphrases:
      - You can't recall a person like a faulty car.
      - Who's liable, the parents or the clinic?
      - Thalidomide was supposed to be safe too.
    rebuttals:
      - text: The clinic should be insured and liable for life, as in any risky treatment. Nobody can make amends to the child born with a fatal disease that we chose not to prevent, either.
