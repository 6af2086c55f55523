format: 1
id: playing-god
name: Playing god
first:
  text: Nature is not a moral authority. When we have the knowledge to shape life and death for the better, we are entitled to use it.
  weighing:
    - The suffering I want to prevent belongs to someone who can feel it. The boundary you are guarding feels nothing.
    - Leaving things to nature is a decision too, and we are just as responsible for how it turns out.
  points:
    - id: relieves-suffering
      label: preventable suffering
      claim: If we can prevent suffering by intervening in nature, we should.
      paraphrases:
        - It's cruel to let people suffer when we could stop it.
        - This could save and improve so many lives.
        - Gene editing could wipe out horrible inherited diseases.
        - Dying patients shouldn't be forced to go on in agony.
      paths:
        - chain: '[SUBJECT] | + extends | human control | - prevents | needless suffering'
          because: outcomes no longer have to be left to chance
          ends: bad
        - chain: '[SUBJECT] | + prolongs | needless suffering | - ruins | quality of life'
          because: a remedy within our reach goes unused
          ends: good
      impact: Pain is no easier to bear for being natural, and it is harder when you know that it could have been stopped.
      rebuttals:
        - kind: outweigh
          text: Preventing suffering is not the only thing that matters. If it were, it would excuse anything done to a life, including ending it unasked.
        - kind: shrink
          text: Much of that suffering can be eased by care that crosses no moral line. You have to justify the extra step, and its benefit is far smaller.
      defence: Where gentler means work, people will use them. I am speaking for the cases in which they have been tried and are not enough.
      question: What would you say to someone who has to go on suffering for the sake of your principle?
    - id: already-intervene
      label: the appeal to nature
      claim: We already interfere with nature all the time, and are better for it.
      paraphrases:
        - Natural doesn't mean good.
        - By that logic all medicine is playing God.
        - People said IVF was unnatural and now it's normal.
        - Farmers have been changing crops' genes for thousands of years.
      paths:
        - chain: '[SUBJECT] | + advances | scientific progress | + improves | people''s lives'
          because: new methods get judged by their results
          ends: good
        - chain: '[SUBJECT] | - holds back | scientific progress | + improves | people''s lives'
          because: new methods get rejected for being unfamiliar
          ends: good
      impact: Had we stopped whenever something felt unnatural, many of the people we love would not be alive.
      example: Vaccination and IVF were both condemned as unnatural when they were new.
      rebuttals:
        - kind: deny
          text: That some interference with nature is good does not show that all of it is. Healing a life is different from designing or ending one.
        - kind: shrink
          text: You remember the interventions in nature that worked. Others were launched with the same confidence and did terrible damage.
      defence: Then we should judge each by the good and harm it does. Once you agree to that, calling it unnatural adds nothing.
      question: Where exactly does ordinary medicine or farming stop and playing God begin?
    - id: own-conscience
      label: whose decision it is
      claim: Decisions about life and death belong to the people who must live with them.
      paraphrases:
        - It's a personal decision and nobody else's.
        - Don't force your religious beliefs on everyone.
        - A woman should decide whether to continue her pregnancy.
        - It's my life, so I should choose how it ends.
      paths:
        - chain: '[SUBJECT] | + protects | personal autonomy | + upholds | human dignity'
          because: those most affected can follow their own conscience
          ends: good
        - chain: '[SUBJECT] | - denies | personal autonomy | + upholds | human dignity'
          because: one view of what is sacred is applied to everyone
          ends: good
      impact: Those who think it wrong can refuse it for themselves. They do not have to live the life that their refusal would impose on another.
      rebuttals:
        - kind: deny
          text: Decisions about life and death seldom affect only the person deciding. The life most at stake is often the one that cannot speak.
        - kind: turn
          text: Once life and death become a decision, people have to justify whichever way they go. What was offered as a freedom becomes a pressure.
      defence: Someone has to decide, and the people closest know most and care most. A stranger with a rule is not a safer judge.
      question: Who is better placed to make this decision than those who will bear it?
    - id: careful-oversight
      label: careful oversight
      claim: The risks of intervening in life can be managed with proper safeguards.
      fits: [restrict, abolish, permit, require, fund, policy, choice]
      paraphrases:
        - We can regulate it so it isn't abused.
        - It'll happen anyway, so better to do it safely and openly.
        - Assisted dying needs two doctors to sign off.
        - GM crops go through years of safety tests.
      paths:
        - chain: '[SUBJECT] | + supports | open oversight | - prevents | malpractice'
          because: difficult decisions get made where others can check them
          ends: bad
        - chain: '[SUBJECT] | - weakens | open oversight | - prevents | malpractice'
          because: difficult decisions get made in secret or abroad
          ends: bad
      impact: People will go on facing these decisions. They can do so with advice and scrutiny, or without either.
      rebuttals:
        - kind: deny
          text: Safeguards are written while everyone is still uneasy. As the practice becomes routine, each one comes to look like an obstacle and is relaxed.
        - kind: outweigh
          text: Even good safeguards sometimes fail. When the subject is life itself, there is no way to put the failure right.
      defence: We manage transplants and life support in just this way. When rules change after open debate, that is a society learning.
      question: Which danger do you have in mind that no safeguard could address?
    - id: inaction
      label: doing nothing is choosing
      claim: Leaving things to nature is also a choice, and we answer for its results.
      paraphrases:
        - Refusing to act is playing God just as much.
        - There is nothing fair or wise about the genetic lottery.
        - If you could remove the disease gene and don't, that is on you.
        - Letting the species die out is a decision too.
      paths:
        - chain: '[SUBJECT] | - challenges | fatalism | + prolongs | needless suffering'
          because: people own the outcomes that they could have changed
          ends: bad
        - chain: '[SUBJECT] | + encourages | fatalism | + prolongs | needless suffering'
          because: people can blame nature for what they could have changed
          ends: bad
      impact: Calling an outcome natural lets the people who could have changed it feel innocent. The person who lives with it is no better off.
      rebuttals:
        - kind: deny
          text: Leaving nature alone is not the same as causing what it does. If it were, each of us would be guilty of every death that we failed to prevent.
        - kind: turn
          text: Make people answer for everything that they leave to nature, and a freedom becomes a duty. Anyone who accepts life as it comes will be blamed for it.
      defence: Nobody answers for what is beyond their reach. Once the means are in our hands, putting them down is a decision that needs a reason.
      question: What would you say to the person whom we could have helped, and chose to leave to chance?
second:
  text: Life is not raw material, and it is not ours to design or dispose of as we please. Some powers are too great for anyone as fallible as we are.
  weighing:
    - If I am wrong, we have been slow and can still go ahead. If you are wrong, there may be no way back.
    - The benefits go to those who get to choose. The risks fall on lives that were never asked.
  points:
    - id: sanctity
      label: the sanctity of life
      claim: Life has a worth that is not ours to grant or take away.
      paraphrases:
        - Life is sacred.
        - Nobody has the right to decide who lives and who dies.
        - An unborn child is a human life, not a choice.
        - The state shouldn't get to execute anyone, whatever they did.
      paths:
        - chain: '[SUBJECT] | + affirms | respect for life | + protects | vulnerable people'
          because: no life has to prove that it is worth living
          ends: good
        - chain: '[SUBJECT] | - erodes | respect for life | + protects | vulnerable people'
          because: a life becomes something that others may weigh up
          ends: good
      impact: You need no religion to see the danger. Once worth depends on someone's assessment, it can be assessed away.
      rebuttals:
        - kind: deny
          text: Valuing life does not mean leaving it to chance. We show that it matters by caring how it goes for the one who lives it.
        - kind: outweigh
          text: You may hold life sacred and live accordingly. That belief cannot justify making others suffer who do not share it.
      defence: Caring for a life is different from ruling on whether it should exist. Our equality rests on nobody having that authority.
      question: Who would you trust to judge whether your life was worth having?
    - id: hubris
      label: unforeseen consequences
      claim: We understand too little to foresee what tampering with life will do.
      paraphrases:
        - We're messing with things we don't understand.
        - If it goes wrong you can't undo it.
        - Modified genes could spread into wild plants forever.
        - Cloned animals are often born with awful defects.
      paths:
        - chain: '[SUBJECT] | + encourages | caution | - prevents | irreversible harm'
          because: we stop short of acts whose results we cannot predict
          ends: bad
        - chain: '[SUBJECT] | + encourages | overconfidence | + causes | irreversible harm'
          because: our power to act runs ahead of our understanding
          ends: bad
      impact: The people who were sure will say sorry. Those who bear the mistake will bear it for good.
      rebuttals:
        - kind: turn
          text: If we understand too little, careful practice is how we learn. Refusing to touch anything keeps us ignorant for ever.
        - kind: outweigh
          text: Unforeseen consequences can be alleged against anything at all. The harm of leaving things as they are is foreseen, and certain.
      defence: Trial and error is a fine method when you can take the error back. With life and death, the lesson arrives after the damage is permanent.
      question: If this turns out to be a mistake, how do you undo it?
    - id: slippery-slope
      label: where it leads
      claim: Control over life slides from the hardest cases to judging which lives are wanted.
      paraphrases:
        - Where do you draw the line?
        - It's a slippery slope to eugenics.
        - First it's screening for diseases, then designer babies.
        - Old people will feel they ought to die so they aren't a burden.
      paths:
        - chain: '[SUBJECT] | + maintains | moral boundaries | - hold back | discrimination'
          because: a clear line is easier to defend than a shifting one
          ends: bad
        - chain: '[SUBJECT] | - blurs | moral boundaries | - hold back | discrimination'
          because: each accepted case becomes the argument for the next
          ends: bad
      impact: The disabled, the old and the poor are the first to find that their existence needs explaining.
      rebuttals:
        - kind: deny
          text: There is no slide from the hardest cases unless we choose each step. Societies draw lines in medicine all the time, and keep them.
        - kind: outweigh
          text: You are asking people in the hardest cases to suffer now, because someone else might make a bad decision later.
      defence: Each step will be chosen, and each will look like simple fairness to the next group in line. The reason you give today has no stopping place in it.
      question: What in your argument tells us where to stop?
    - id: made-to-order
      label: life as a product
      claim: Taking control of life turns living beings into products.
      paraphrases:
        - It treats life like a commodity.
        - They can't consent to being used for our purposes.
        - A cloned child would just be a copy made to order.
        - We've bred pugs that can hardly breathe because they look cute.
      paths:
        - chain: '[SUBJECT] | - resists | commodification | - erodes | respect for life'
          because: living beings are accepted as they come
          ends: good
        - chain: '[SUBJECT] | + encourages | commodification | - erodes | respect for life'
          because: living beings get judged by how well they suit us
          ends: good
      impact: A product can be a disappointment, and be rejected. No living thing should have to meet a specification in order to be cared for.
      rebuttals:
        - kind: deny
          text: Having some control over a life does not make it a product. Parents who plan a child, or need a doctor's help to have one, love it no less.
        - kind: shrink
          text: Treating living things as products is a fault of motive, and some motives are bad. It is no objection to those who act out of care.
      defence: Good motives do not stay in charge. Once there is a choice there is a customer, and soon somebody is selling to them.
      question: What happens to the life that does not turn out as ordered?
    - id: divide
      label: a biological divide
      claim: Power over life will go to the rich and make their advantages permanent.
      paraphrases:
        - Only the wealthy will be able to afford it.
        - It creates a genetic underclass.
        - Rich parents will buy cleverer children.
        - Billionaires will live for centuries while the poor die at seventy.
      paths:
        - chain: '[SUBJECT] | - limits | biological privilege | + entrenches | inequality'
          because: money cannot buy a different kind of body
          ends: bad
        - chain: '[SUBJECT] | + creates | biological privilege | + entrenches | inequality'
          because: those who can pay get first claim on each new power
          ends: bad
      impact: Talent and health still turn up in poor families, and death still comes to rich ones. Take that away, and privilege has no limit left.
      rebuttals:
        - kind: deny
          text: New powers over life do not stay with the rich. Vaccines and heart surgery began as rarities, and then became ordinary care.
        - kind: turn
          text: Hold it back and only the rich will have it, because they can travel. Allowing it openly is the only way to offer it to everyone.
      defence: By the time one version is cheap, the rich have the next. A head start that is built into the body compounds with every generation.
      question: How does a poor family compete with an advantage that was bought before birth?
