format: 1
id: human-cloning
motion: We should ban human cloning
topic_side: against
same:
  - We should ban cloning humans
  - We should ban the cloning of human beings
  - We should ban cloning people
  - We should ban cloning
  - We should outlaw human cloning
  - We should prohibit human cloning
  - We should criminalise human cloning
  - We should criminalize human cloning
  - Human cloning should be illegal
  - Human cloning does more harm than good
  - We oppose human cloning
opposite:
  - We should allow human cloning
  - We should permit human cloning
  - We should legalise human cloning
  - We should legalize human cloning
  - We should allow the cloning of humans
  - We should lift the ban on human cloning
  - Human cloning should be legal
  - We support human cloning
author: model-written
points:
  - id: unsafe
    side: for
    label: harm to cloned children
    claim: Cloning would produce miscarriages and badly damaged children.
    paraphrases:
      - Cloned animals often have deformities and die young.
      - The technology is far too unsafe.
      - Most attempts fail.
      - You would be experimenting on babies who cannot consent.
    paths:
      - chain: human cloning | + risks | birth defects | + cause | lifelong suffering
        because: an adult cell's genes rarely reset properly inside an egg
        starts: topic
        ends: bad
    impact: A failed experiment here is a child, who has to live in the body that the laboratory got wrong.
    example: Dolly the sheep was the only lamb born from hundreds of attempts.
    rebuttals:
      - kind: shrink
        text: The danger to babies justifies holding off pregnancies until the method is safe. It says nothing against cloning cells in a dish.
      - kind: deny
        text: High failure rates belong to a young technique, and animal cloning has been improving. A ban freezes it at its most dangerous.
    defence: Success in sheep cannot prove it safe in people. The only way to find out is to make children and see what is wrong with them.
    question: What happens to the children from the attempts that go wrong?
  - id: identity
    side: for
    label: a clone's own life
    claim: A cloned child would grow up in the shadow of the original.
    paraphrases:
      - Clones would have no identity of their own.
      - Everyone deserves to be unique.
      - Parents would expect a replacement for the child who died.
      - Imagine the psychological damage of being a copy.
    paths:
      - chain: human cloning | + creates | crushing expectations | - stifle | a child's individuality
        because: parents choose those genes to get a particular person again
        starts: topic
        ends: good
    impact: Every talent is expected and every difference is a disappointment. The child has even seen how they will age.
    rebuttals:
      - kind: deny
        text: Identical twins share their genes and are plainly separate people. A clone, born in another decade, would differ even more.
      - kind: shrink
        text: Plenty of parents hope for a copy of themselves, and their children go their own way. We do not forbid births over pushy expectations.
    defence: Twins start together, and neither was made to repeat the other. A clone is ordered because of a life that has already been lived.
    question: Why clone one particular person unless you expect the child to be like them?
  - id: commodity
    side: for
    label: people as products
    claim: Cloning turns human life into something manufactured to order.
    principle: playing-god/second
    paraphrases:
      - We should not play God.
      - It is unnatural and violates human dignity.
      - Clones would be grown for spare parts.
      - Embryos are created just to be destroyed.
    impact: Once a human life is made to a specification, its maker can judge it faulty, or value it only for what can be taken from it.
    rebuttals:
      - kind: deny
        text: How you were conceived has no bearing on your dignity. A clone would have every human right, just as children of IVF do.
      - kind: outweigh
        text: Unease about manufacturing life should not outrank a patient's need. A cluster of cells feels nothing, and a person with a failing heart does.
    defence: IVF helps a new and unknown person to arrive. Cloning selects the whole genome in advance to suit somebody else's purpose.
    question: What gives one person the right to choose every gene of another?
  - id: eugenics
    side: for
    label: the road to eugenics
    claim: Cloning opens the door to breeding people for favoured traits.
    paraphrases:
      - It is a slippery slope to designer babies.
      - The rich would copy the strongest and cleverest.
      - We would end up with a genetic elite.
      - Dictators could try to breed a master race.
    paths:
      - chain: human cloning | + enables | genetic selection | + entrenches | inequality
        because: wealthy buyers could pick a genome with a proven record
        starts: topic
        ends: bad
    impact: Privilege would be written into the body, and disabled people would be seen as mistakes that someone failed to prevent.
    rebuttals:
      - kind: deny
        text: Cloning copies a genome and improves nothing. Talent owes too much to upbringing and luck for anyone to order a genius.
      - kind: shrink
        text: Selection for looks or brains can be outlawed by itself. We already allow embryo screening for disease while limiting its other uses.
    defence: Buyers need only believe that it works for a market in superior people to open. Sperm banks already advertise height and degrees.
    question: Whose genes do you think the customers will ask for?
  - id: eggs
    side: for
    label: exploiting egg donors
    claim: Cloning would exploit women for their eggs.
    paraphrases:
      - It takes huge numbers of human eggs.
      - Poor women would be paid to be donors and surrogates.
      - Egg harvesting is painful and risky.
      - Women's bodies become raw material for labs.
    paths:
      - chain: human cloning | + drives | demand for eggs | + fuels | exploitation of women
        because: each success takes many failed attempts in the laboratory
        starts: topic
        ends: bad
    impact: The injections and the surgery would fall on women who need the money, for treatments that they could never afford.
    example: The cloning researcher Hwang Woo-suk used eggs from his own junior staff.
    rebuttals:
      - kind: shrink
        text: Egg donation already happens for fertility treatment, under rules on consent and payment. The same rules can cover cloning.
      - kind: deny
        text: A woman who understands the procedure and gives eggs to help cure a disease is not being exploited. She is making a generous choice.
    defence: Fertility clinics are short of donors as it is. Add a technique that wastes most of its eggs, and someone will go looking among the desperate.
    question: Where will all those eggs come from?
  - id: alternatives
    side: for
    label: better routes to cures
    claim: Cloning distracts from stem cell methods that need no embryos.
    paraphrases:
      - We can reprogram adult cells instead.
      - Cloning is unnecessary for medical research.
      - It has promised cures for decades and delivered none.
      - The funding would do more good elsewhere.
    paths:
      - chain: human cloning | - drains | research funding | + speeds | medical progress
        because: laboratories chase a costly method that needs fresh eggs every time
        starts: topic
        ends: good
    impact: Patients wait longer while money and talent go to the hardest and most divisive way of getting the same cells.
    example: Shinya Yamanaka shared a Nobel Prize for turning ordinary adult cells into stem cells.
    rebuttals:
      - kind: turn
        text: Those other stem cell methods were inspired by cloning, which showed that an adult cell can be reset. Your ban would close off the next such discovery.
      - kind: deny
        text: Reprogrammed cells can keep traces of the tissue that they came from. Scientists need cloned cells to compare them with.
    defence: What cloning had to teach, it taught in frogs and sheep. We can use that lesson without cloning a single human.
    question: Which treatment needs a cloned embryo and can be had in no other way?
  - id: tissue
    side: against
    label: matching tissue for patients
    claim: Cloning could give patients tissue that their bodies will not reject.
    paraphrases:
      - We could grow organs for transplant.
      - Therapeutic cloning could save lives.
      - Cloned stem cells might cure paralysis or diabetes.
      - Nobody would have to die waiting for a donor.
    paths:
      - chain: human cloning | + yields | matching stem cells | - reduce | transplant rejection
        because: the new tissue carries the patient's own genes
        starts: topic
        ends: bad
    impact: People die waiting for a match, and the lucky ones take drugs that weaken their defences for the rest of their lives.
    rebuttals:
      - kind: deny
        text: Matching tissue can now be grown by reprogramming a patient's skin cells. That needs no eggs and no clone.
      - kind: shrink
        text: Cloning a fresh embryo for every patient would be far too slow and costly for ordinary care. Decades of promises have not produced one routine treatment.
    defence: Reprogrammed cells have faults of their own, and nobody knows yet which method will suit which disease. I would keep both open.
    question: If cloned cells could repair your child's spine, would you still forbid them?
  - id: research
    side: against
    label: understanding disease
    claim: Cloning research helps scientists to understand inherited diseases.
    paraphrases:
      - A ban would hold back science.
      - We could learn how genetic illnesses begin.
      - Drugs could be tested on cloned cells.
      - Fear should not block medical discoveries.
    paths:
      - chain: human cloning | + advances | disease research | + leads to | new treatments
        because: scientists can watch a patient's illness begin in a dish
        starts: topic
        ends: good
    impact: Families who pass an illness down the generations lose a chance of an answer, and never learn what the ban cost them.
    rebuttals:
      - kind: shrink
        text: Inherited diseases can be studied in donated embryos and edited cells. Cloning adds very little to those tools.
      - kind: outweigh
        text: Research cloning perfects the very embryo that someone else will put in a womb. A little knowledge is not worth handing over that recipe.
    defence: A donated embryo has no medical history. Cloned cells come from a patient whose illness we know, so we can see where it starts.
    question: How can you know that a line of research is useless before it is done?
  - id: infertility
    side: against
    label: hope for infertile couples
    claim: Cloning could give infertile people a child of their own.
    paraphrases:
      - It would help couples who cannot conceive.
      - Same-sex partners could have a related baby.
      - It is just the next step after IVF.
      - Some people have no other way to pass on their genes.
    paths:
      - chain: human cloning | + widens | fertility treatment | - relieves | unwanted childlessness
        because: a skin cell could stand in for missing sperm
        starts: topic
        ends: bad
    impact: Someone left sterile by childhood cancer could have the family that others take for granted, and that child would be deeply wanted.
    rebuttals:
      - kind: outweigh
        text: The wish for a related child cannot justify the risks to that child. Donors and adoption already offer a way to be a parent.
      - kind: deny
        text: Cloning does not give a couple a child of them both. It gives one of them a much younger twin.
    defence: We never tell fertile couples that their wish for a related child is trivial. Once the method is safe, the infertile deserve the same respect.
    question: If it became as safe as IVF, what would you say to that couple?
  - id: liberty
    side: against
    label: reproductive freedom
    claim: People have the right to reproduce in ways that others find unnatural.
    principle: playing-god/first
    paraphrases:
      - The state should not decide how we have children.
      - They said IVF was playing God too.
      - Disgust and religion are no basis for law.
      - My DNA is mine to use.
    impact: A state that may forbid a birth because the method disturbs it has taken charge of the most private decision we make.
    rebuttals:
      - kind: deny
        text: A right to have children is no right to dictate their entire genome. The child is a second person, with interests of their own.
      - kind: outweigh
        text: Reproductive freedom stops where serious danger to the baby starts. With cloning, the adult gets the choice and the child gets the risk.
    defence: We let parents conceive even when they know that they may pass on an illness. Singling out cloning shows that the real objection is its strangeness.
    question: Would a healthy, loved clone have any reason to wish that you had stopped their birth?
  - id: rogue-labs
    side: against
    label: secret laboratories
    claim: A ban would move cloning to laboratories that nobody oversees.
    principle: black-market/second
    paraphrases:
      - Someone will do it anyway.
      - Scientists will go to countries with no rules.
      - It would be driven underground.
      - You cannot uninvent the technology.
    paths:
      - chain: banning human cloning | + encourages | secret experiments | - endanger | patient safety
        because: desperate clients will pay whoever is willing to try
        starts: motion
        ends: good
    impact: The first cloned child would be made by the least careful doctor, and hidden from those who could help.
    rebuttals:
      - kind: deny
        text: Cloning needs rare skill, many eggs and a team that keeps quiet. Bans have stood for decades, and no cloned baby has ever been verified.
      - kind: turn
        text: Legal cloning would publish the methods and train the staff that a rogue clinic needs. A ban keeps both scarce.
    defence: The tools get cheaper every year, and pets are already cloned for a fee. Difficulty will not do the policing for ever.
    question: Would you rather the first attempt faced an ethics committee or nobody?
  - id: licence
    side: against
    label: licensing the research
    claim: Licensing can prevent the abuses of cloning while keeping its medical uses.
    principle: fixable/first
    paraphrases:
      - Regulate it rather than ban it.
      - Allow therapeutic cloning and forbid making babies.
      - Ethics boards can set strict limits.
      - A blanket ban throws out the good with the bad.
    paths:
      - chain: licensed cloning | + brings | ethical oversight | - prevents | abuse of research
        because: every embryo must be recorded and every project approved
        starts: opposite
        ends: bad
    impact: Patients keep their hope of treatment, and anyone who implants a clone without authority still faces prison.
    example: Britain allows licensed cloning of embryos for research, and forbids placing them in a womb.
    rebuttals:
      - kind: deny
        text: A cloned embryo for research is the same as one for birth. Once it is implanted, no regulator could decently undo the breach.
      - kind: turn
        text: Licensing only research means that cloned human lives may be created so long as they are destroyed. That writes the abuse into the law.
    defence: Fertility clinics have held embryos under licence for decades, with firm limits on their use. The step from dish to womb is a clear one to police.
    question: Why should fear of a cloned baby stop work on cells in a dish?
