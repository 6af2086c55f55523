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
      - chain: human cloning | + causes | dangerous pregnancies | - threaten | mothers' lives
        because: cloned animals often grow too large and have faulty placentas
        starts: topic
        ends: good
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
      - chain: human cloning | - blurs | family roles | + give | children security
        because: the child is the genetic twin of one of its parents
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
    paths:
      - chain: human cloning | + creates | a market in children | - degrades | human dignity
        because: a buyer picks the exact result and pays for delivery
        starts: topic
        ends: good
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
      - chain: human cloning | + promotes | an ideal human type | + feeds | prejudice against disabled people
        because: someone must decide which people are worth copying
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
      - chain: human cloning | + requires | repeated egg extraction | - endangers | women's health
        because: every attempt uses up a cell that only a donor can supply
        starts: topic
        ends: good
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
      - chain: human cloning | + provokes | public distrust | - holds back | stem cell research
        because: one scandal over embryos taints every laboratory in the field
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
  - id: embryos
    side: for
    label: embryos made to be destroyed
    claim: Cloning creates human embryos in order to destroy them.
    principle: playing-god/second
    paraphrases:
      - Therapeutic cloning kills a human life for its cells.
      - Life begins at conception.
      - Hundreds of embryos are thrown away for each success.
    paths:
      - chain: human cloning | + requires | the destruction of embryos | - erodes | respect for human life
        because: stem cells are obtained by taking a developing life apart
        starts: topic
        ends: good
    impact: Each of us was once exactly such an embryo. Making one purely as raw material crosses a line that even fertility treatment does not.
    rebuttals:
      - kind: deny
        text: A cloned embryo of a few days is a ball of cells with no nerves and no awareness. There is nobody there to be harmed.
      - kind: outweigh
        text: We already let fertility clinics discard spare embryos. A patient with a failing heart has a stronger claim than cells in a dish.
    defence: A clinic makes each embryo in the hope of a child. Here its death is the plan from the start.
    question: At what point does a cloned embryo stop being material, and who decides?
  - id: spare-parts
    side: for
    label: clones as donors
    claim: Clones would be created to serve as donors for other people.
    principle: playing-god/second
    paraphrases:
      - The rich would grow copies for their organs.
      - It's like Never Let Me Go or The Island.
      - A child would be born just to give bone marrow to a sibling.
    paths:
      - chain: human cloning | + creates | perfectly matched donors | + attract | pressure to give organs
        because: the child's tissue suits one existing patient exactly
        starts: topic
        ends: bad
    impact: A child who was made as a match can never freely say no. She knows why she exists, and so does everyone at the bedside.
    rebuttals:
      - kind: deny
        text: A clone would be a person with every legal right. Taking her organs would be the same crime as taking a twin's.
      - kind: turn
        text: Cloning cells lets us grow matching tissue in a dish. That ends the pressure on brothers and sisters to be donors.
    defence: Nobody need kidnap her. Parents consent for their children, and these parents had her for that purpose.
    question: How does a child refuse a kidney to the person she was made to save?
  - id: consent
    side: for
    label: the clone's consent
    claim: Cloning experiments on a person who cannot agree to it.
    paraphrases:
      - The clone never asked to be a copy.
      - You can't get informed consent from the baby.
      - The parents take the gamble and the child lives with it.
    paths:
      - chain: human cloning | + involves | experiments on children | - violate | medical ethics
        because: the method can only be tested by bringing a baby to birth
        starts: topic
        ends: good
    impact: A volunteer in a drug trial can withdraw. The first clones would be the trial, for every day of their lives.
    rebuttals:
      - kind: deny
        text: No child consents to being conceived, or to the genes that it gets. The first IVF baby could not agree either.
      - kind: outweigh
        text: A clone's only alternative is never to exist. If her life is worth living, she has not been wronged by being given it.
    defence: By that reasoning no way of making a child could ever be wrong. We owe a future person care, and that rules out risks taken for our own wishes.
    question: Whose child should be the first attempt?
  - id: grief
    side: for
    label: selling false hope
    claim: Cloning firms would prey on grieving families.
    paraphrases:
      - Parents will think they can bring back a dead child.
      - People already pay a fortune to clone their pets.
      - Con artists will sell immortality.
    paths:
      - chain: human cloning | + feeds | false hope | - hinders | recovery from grief
        because: a clinic can promise the same face but never the same person
        starts: topic
        ends: good
    impact: Parents at the worst moment of their lives would hand over their savings for a child who cannot come back. A stranger with her face would arrive instead.
    example: Companies already sell clones of dead pets to their owners.
    rebuttals:
      - kind: deny
        text: A licensed clinic would have to explain that a clone is a new person. False promises are fraud, and we can punish them without a ban.
      - kind: outweigh
        text: Bereaved parents often have another baby, and we do not vet their motives. They can love a late-born twin for herself.
    defence: If they understood that it was a new person, they would have no reason to want those genes. The misunderstanding is the product.
    question: Why would anyone pay to clone a dead child unless they hoped to get her back?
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
      - chain: human cloning | - reduces | reliance on anti-rejection drugs | + leads to | serious infections
        because: the body accepts cells that it recognises as its own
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
      - chain: human cloning | + improves | drug testing | + protects | patients
        because: a medicine can be tried on cells that carry the actual illness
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
      - chain: human cloning | + offers | genetic parenthood | + comforts | infertile cancer survivors
        because: an ordinary body cell survives treatment that destroys eggs and sperm
        starts: topic
        ends: good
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
    paths:
      - chain: banning human cloning | + extends | state control of reproduction | - erodes | personal freedom
        because: officials would decide which ways of conceiving are acceptable
        starts: motion
        ends: good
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
      - chain: banning human cloning | + encourages | medical tourism | + rewards | reckless clinics
        because: a wealthy client can fly to wherever the law is silent
        starts: motion
        ends: bad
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
      - chain: licensed cloning | + encourages | open publication | + improves | patient safety
        because: lawful researchers can report their failures without fear of arrest
        starts: opposite
        ends: good
    impact: Patients keep their hope of treatment, and anyone who implants a clone without authority still faces prison.
    example: Britain allows licensed cloning of embryos for research, and forbids placing them in a womb.
    rebuttals:
      - kind: deny
        text: A cloned embryo for research is the same as one for birth. Once it is implanted, no regulator could decently undo the breach.
      - kind: turn
        text: Licensing only research means that cloned human lives may be created so long as they are destroyed. That writes the abuse into the law.
    defence: Fertility clinics have held embryos under licence for decades, with firm limits on their use. The step from dish to womb is a clear one to police.
    question: Why should fear of a cloned baby stop work on cells in a dish?
  - id: regeneration
    side: against
    label: repairing damaged bodies
    claim: Cloned cells could repair injuries and diseases that we cannot cure today.
    paraphrases:
      - It could cure Parkinson's and diabetes.
      - Paralysed people might walk again.
      - We could grow new organs and end the waiting list.
    paths:
      - chain: human cloning | + supplies | replacement cells | - relieve | incurable illness
        because: an early embryo can give rise to any tissue in the body
        starts: topic
        ends: bad
    impact: People die on waiting lists, or lose a little more of themselves each year. A ban tells them that we chose not to find out.
    rebuttals:
      - kind: deny
        text: Those cures have been promised ever since Dolly, and cloning has delivered none of them. The treatments now in trials use other stem cells.
      - kind: shrink
        text: Every patient would need their own cloned embryo and a supply of human eggs. That could never be a treatment for more than a rich few.
    defence: It took many years just to make the first cloned human cells, with bans and funding cuts all the way. You cannot starve a field and then blame it for being thin.
    question: What do you tell a paralysed patient about the research that you have made a crime?
  - id: inherited-illness
    side: against
    label: avoiding inherited disease
    claim: Cloning could let families avoid passing on a serious genetic disease.
    principle: playing-god/first
    paraphrases:
      - Clone the healthy parent and the child is safe.
      - Carriers wouldn't need a stranger's sperm or eggs.
      - The same technique stops mitochondrial disease.
    paths:
      - chain: human cloning | - prevents | inherited disease | + causes | lifelong suffering
        because: a child can take all its genes from the healthy parent
        starts: topic
        ends: bad
    impact: Some couples have already buried one child. They want another who is their own and who will live.
    rebuttals:
      - kind: deny
        text: Clinics can already screen ordinary embryos for a known disease. That gives a healthy child of both parents with no cloning at all.
      - kind: turn
        text: Cloning brings a far greater risk of defects than most of the diseases that it would avoid. No doctor could recommend that trade.
    defence: Screening works only if a couple can make a healthy embryo, and some cannot. For them I want the door left open until the method is safe.
    question: If cloning became the safest way for a couple to have a healthy child, would you still forbid it?
  - id: chill
    side: against
    label: freedom of research
    claim: A cloning ban would drive scientists away from valuable research.
    paraphrases:
      - We'd get a brain drain to China.
      - You can't put a stop to scientific progress.
      - Biotech investment will go to countries that allow it.
    paths:
      - chain: banning human cloning | - drives away | stem cell scientists | + deliver | new treatments
        because: nobody builds a career on work that borders on a crime
        starts: motion
        ends: good
    impact: Moving a nucleus between cells is a basic tool of biology. Put prison behind it and the neighbouring fields empty as well.
    rebuttals:
      - kind: deny
        text: Germany and Canada forbid human cloning and still do excellent stem cell science. Very few laboratories have any need to clone.
      - kind: outweigh
        text: Every ethical rule sends some researcher abroad. We do not match the laxest country on human experiments in order to keep him.
    defence: Nobody knows in advance which line of work will matter. Reprogramming skin cells was tried because cloning had shown that a cell could be reset.
    question: Which discoveries would we have lost if cloning had been banned before Dolly?
  - id: stigma
    side: against
    label: the status of clones
    claim: A ban would stigmatise any cloned child who is born.
    paraphrases:
      - Someone will do it and that kid will be treated as illegal.
      - Calling clones an offence to dignity is the real prejudice.
      - They'd have to hide from doctors all their life.
    paths:
      - chain: banning human cloning | + encourages | family secrecy | - obstructs | children's medical care
        because: telling a doctor the truth would mean confessing to a crime
        starts: motion
        ends: good
    impact: We once branded children for being born outside marriage. A cloned child would learn that the law thinks she should not exist.
    rebuttals:
      - kind: deny
        text: A ban condemns what the cloner did and says nothing against the child. We forbid incest and give any child of it full rights.
      - kind: shrink
        text: No cloned baby is known to have been born under the bans that we have. You would risk many damaged children to spare the feelings of an imaginary one.
    defence: The case for the ban is that a copy is something less than an individual. People will not hear that for years and then forget it when they meet her.
    question: What would you say to a cloned child about the law that was meant to prevent her?
  - id: dolly
    side: for
    answer_only: true
    label: what happened to Dolly
    claim: Animal cloning shows how badly the method goes wrong.
    paraphrases:
      - Dolly took hundreds of attempts and died young.
      - Clones age prematurely.
      - Most cloned animals die in the womb.
    rebuttals:
      - text: Dolly died of a common lung infection, and sheep cloned from the same cells aged normally. The failures justify holding off on pregnancies until the method is safe, and say nothing against cells in a dish.
  - id: playing-god
    side: for
    answer_only: true
    label: playing God
    claim: Cloning oversteps the limits of what humans should do.
    paraphrases:
      - We shouldn't play God.
      - It's unnatural and most religions condemn it.
      - A child should come from two parents and not a lab.
    rebuttals:
      - text: Transplants, vaccines and IVF were all called unnatural, and each is now a blessing. Those who think cloning a sin need not use it, but a law needs a victim.
  - id: slope
    side: for
    answer_only: true
    label: from laboratory to nursery
    claim: Allowing cloning for research will lead to cloned babies.
    paraphrases:
      - It's the same embryo and someone only has to implant it.
      - Therapeutic cloning is a slippery slope.
      - You can't police what happens in every lab.
    rebuttals:
      - text: Britain has allowed research cloning and forbidden implantation for many years, and no cloned baby has come of it. Starting a pregnancy is a separate act that needs a clinic, a doctor and a woman.
  - id: adopt
    side: for
    answer_only: true
    label: other ways to parenthood
    claim: Infertile people have other options than cloning.
    paraphrases:
      - They can adopt.
      - There's IVF, surrogacy and donor sperm.
      - Nobody has a right to a genetic copy.
    rebuttals:
      - text: IVF is no use to someone with no eggs or sperm, and adoption is slow and often refused. We never tell fertile couples that wanting a child of their own blood is an indulgence.
  - id: not-twins
    side: for
    answer_only: true
    label: the difference from twins
    claim: A clone is not like an identical twin.
    paraphrases:
      - Twins happen by chance and start life together.
      - Nobody chose a twin's genes.
      - A twin doesn't watch her future play out thirty years ahead.
    rebuttals:
      - text: A clone has a different womb, a different home and a different generation, so she would be less like her original than a twin is. Plenty of children resemble a parent and still go their own way.
  - id: consensus
    side: for
    answer_only: true
    label: the world's verdict
    claim: The world has already agreed that human cloning is wrong.
    paraphrases:
      - The UN passed a declaration against it.
      - Dozens of countries ban it.
      - Even most scientists and the public are opposed.
    rebuttals:
      - text: The agreement is against making babies with an unsafe method. The UN split over cloning for research, and many leading scientific academies support it.
  - id: bans-hold
    side: for
    answer_only: true
    label: bans that have held
    claim: Bans on human cloning can be enforced.
    paraphrases:
      - It needs a high-tech lab and not a garage.
      - China jailed the scientist who edited babies.
      - Murder still happens but we don't legalise it.
    rebuttals:
      - text: The gene-edited babies were born before anyone knew, and the punishment came too late for them. Any good fertility clinic has most of the equipment, so I would have the work done where inspectors can see it.
  - id: ips-cells
    side: for
    answer_only: true
    label: reprogrammed skin cells
    claim: Reprogrammed cells have made cloning unnecessary.
    paraphrases:
      - iPS cells do the same job.
      - Yamanaka won a Nobel for it.
      - We can use adult stem cells or print organs instead.
    rebuttals:
      - text: Reprogrammed cells can carry faults and traces of what they used to be, and cloned cells help us to check them. If cloning really is obsolete, scientists will drop it without a ban.
  - id: armies
    side: for
    answer_only: true
    label: cloning by dictators
    claim: Powerful people would abuse cloning.
    paraphrases:
      - A dictator could breed an army.
      - Billionaires would make copies of themselves.
      - Clones would be a slave class with no rights.
    rebuttals:
      - text: Each clone needs a mother and twenty years to grow up, and arrives with a mind and rights of its own. A tyrant has far cheaper ways to get soldiers, and would ignore your ban anyway.
  - id: gene-pool
    side: for
    answer_only: true
    label: genetic diversity
    claim: Cloning would reduce human genetic diversity.
    paraphrases:
      - One disease could wipe out identical people.
      - It stops evolution.
      - Look at what happened to bananas.
    rebuttals:
      - text: Nearly everyone will go on having children in the usual way, which is cheaper and more fun. A few clones among billions would matter no more than identical twins do.
  - id: stolen-dna
    side: for
    answer_only: true
    label: cloning without permission
    claim: People could be cloned without their knowledge.
    paraphrases:
      - All it takes is a stolen hair or skin cell.
      - Fans would clone celebrities.
      - Who owns your DNA after you die?
    rebuttals:
      - text: Using someone's cells without consent is already an offence in a fertility clinic, and a simple test would prove it. That calls for a consent form and a penalty, as with sperm and eggs.
  - id: legal-muddle
    side: for
    answer_only: true
    label: a clone's legal family
    claim: Cloning would throw family law into confusion.
    paraphrases:
      - Is the clone your child or your sibling?
      - Who are its legal parents?
      - What about inheritance and DNA evidence?
    rebuttals:
      - text: The law has already coped with donors, surrogates and identical twins. The woman who gives birth and the people who undertake to raise the child can be its parents, whatever its genes.
  - id: twins
    side: against
    answer_only: true
    label: identical twins
    claim: A clone would be no different from an identical twin.
    paraphrases:
      - Nature makes clones all the time.
      - Same DNA doesn't mean same person.
      - Upbringing makes you who you are.
    rebuttals:
      - text: Twins start level, and nobody picked their genes. A clone is made because someone wanted a particular person again, and she must grow up being compared with a life already lived.
  - id: like-ivf
    side: against
    answer_only: true
    label: the comparison with IVF
    claim: People feared IVF too, and now it is normal.
    paraphrases:
      - They said test tube babies were playing God.
      - It's just the yuck factor.
      - Every medical advance was called unnatural at first.
    rebuttals:
      - text: IVF helps an egg and a sperm to do what they do anyway, and makes someone new. Cloning copies an existing person, by a method that still kills or deforms most animal embryos after decades of trying.
  - id: cells-only
    side: against
    answer_only: true
    label: research without babies
    claim: We can ban cloned babies and still allow cloning for therapy.
    paraphrases:
      - I only defend therapeutic cloning.
      - Britain allows it up to fourteen days.
      - Nobody would implant the embryo.
    rebuttals:
      - text: Research cloning perfects and publishes every step that a baby-maker needs. Your law then allows a human embryo to be made, on condition that it is killed.
  - id: gets-safer
    side: against
    answer_only: true
    label: a method that will improve
    claim: Cloning will become safe as the science improves.
    paraphrases:
      - Dolly was decades ago.
      - We clone horses, dogs and even monkeys now.
      - The first heart transplants failed too.
    rebuttals:
      - text: Even now, each healthy cloned animal comes after many lost pregnancies and sick newborns. The only way to perfect it in humans is to go through those failures with children.
  - id: ball-of-cells
    side: against
    answer_only: true
    label: the status of embryos
    claim: An early cloned embryo is not a person.
    paraphrases:
      - It's a clump of cells that can't feel anything.
      - We already allow abortion and discard IVF embryos.
      - A blastocyst doesn't have rights.
    rebuttals:
      - text: An embryo need not be a full person to be more than raw material. Accepting that some are lost is a long way from manufacturing them to be used up.
  - id: science-fiction
    side: against
    answer_only: true
    label: fears from films
    claim: Fears about cloning come from science fiction.
    paraphrases:
      - Nobody is building a clone army.
      - This isn't Star Wars or Brave New World.
      - Clones would have human rights so no organ farms.
    rebuttals:
      - text: My fears come from the farmyard, where clones miscarry and are born deformed. It takes no villain to repeat that, only a clinic with a paying customer.
  - id: secular
    side: against
    answer_only: true
    label: religion and the law
    claim: Religious objections to cloning should not decide the law.
    paraphrases:
      - Playing God isn't an argument.
      - Not everyone believes in souls.
      - We live in a secular society.
    rebuttals:
      - text: Secular France bans cloning as firmly as any church would. You need no faith to object to damaged babies, or to people being made to order.
  - id: paid-donors
    side: against
    answer_only: true
    label: willing egg donors
    claim: Women can freely choose to donate eggs for cloning.
    paraphrases:
      - They already donate for IVF.
      - Just require informed consent and ban payment.
      - We could use spare or lab-grown eggs.
    rebuttals:
      - text: Fertility clinics are short of eggs already, and cloning would need far more. When volunteers ran short in South Korea, Hwang's laboratory used paid donors and its own junior staff.
  - id: not-designer
    side: against
    answer_only: true
    label: copying and designing
    claim: Cloning does not create designer babies.
    paraphrases:
      - It copies genes and doesn't edit them.
      - You're confusing it with CRISPR.
      - People already pick sperm donors by height and degree.
    rebuttals:
      - text: Choosing a donor leaves the result to chance, while cloning picks every gene at once. It is the most complete form of selection that there could be.
  - id: moratorium
    side: against
    answer_only: true
    label: a temporary pause
    claim: A temporary pause on cloning is better than a permanent ban.
    paraphrases:
      - Have a moratorium until it's safe.
      - Review the law every five years.
      - Don't tie the hands of future generations.
    rebuttals:
      - text: A pause tells the laboratories to get ready, and treats safety as the only objection. If the facts ever do change, a parliament can repeal a ban like any other law.
  - id: second-chance
    side: against
    answer_only: true
    label: a lost child
    claim: Bereaved parents should be allowed to clone a child they have lost.
    paraphrases:
      - It would give a grieving family a second chance.
      - Who are you to tell them no?
      - People could have a part of a loved one back.
    rebuttals:
      - text: The child who died would still be dead. A new one would be born with the job of being her, and would fail at it every day.
  - id: genius
    side: against
    answer_only: true
    label: copying great minds
    claim: Cloning could give humanity more of its most gifted people.
    paraphrases:
      - Imagine another Einstein.
      - We could preserve the best genes.
      - It could fix falling birth rates with talented kids.
    rebuttals:
      - text: Genes do not carry a life's learning or luck, so you would get a baby with an impossible name to live up to. And ranking people by who deserves copying is eugenics.
