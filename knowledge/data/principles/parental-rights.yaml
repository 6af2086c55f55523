format: 1
id: parental-rights
name: Parents' authority
first:
  text: Somebody has to decide for a child, and it should be the people who know that child best and love them most.
  weighing:
    - I am counting the great mass of loving families. A rule built around the worst parents gets all of those wrong.
    - A parent's mistake touches one household and can be put right tomorrow. An official mistake is repeated in every home.
  points:
    - id: know-the-child
      label: knowing the child
      claim: Parents know their own child's needs better than any outsider can.
      paraphrases:
        - Mum and dad know best what suits their kid.
        - No official understands a child like the people raising them.
        - A mother can tell whether her son is ready for a phone.
        - Parents know which school their shy daughter would thrive in.
      paths:
        - chain: '[SUBJECT] | + strengthens | parental choice | + protects | children''s welfare'
          because: the decision rests with those who see the child daily
          ends: good
        - chain: '[SUBJECT] | - overrides | parental judgement | + protects | children''s welfare'
          because: the decision passes to people who hardly know the child
          ends: good
      impact: What helps one child makes another miserable, and the ones who do not fit the standard answer suffer most.
      rebuttals:
        - kind: deny
          text: Knowing a child is different from knowing what is good for one. Love does not make anyone a doctor or a teacher.
        - kind: turn
          text: Parents are often too close to see clearly. They see the child they hoped for, and children hide most from those they fear to disappoint.
      defence: Parents can ask an expert and learn what the expert knows. No expert can catch up on years of living with that child.
      question: Who outside the family knows what frightens this child, or what they can cope with?
    - id: love
      label: a parent's stake
      claim: Parents have a stronger reason than anyone else to do right by their child.
      paraphrases:
        - Nobody cares about a child as much as their parents do.
        - Officials move on, but the family lives with the result.
        - A social worker has dozens of cases and a mother has one.
        - Parents will chase every possible treatment long after the hospital gives up.
      paths:
        - chain: '[SUBJECT] | + empowers | devoted parents | + secure | children''s futures'
          because: those who live with the outcome get to shape it
          ends: good
        - chain: '[SUBJECT] | - sidelines | devoted parents | + secure | children''s futures'
          because: the say goes to people who can walk away from the result
          ends: good
      impact: Every child needs somebody who is unreasonably on their side and will still be there in twenty years.
      rebuttals:
        - kind: deny
          text: Parents have interests of their own, such as pride, money and what the neighbours think. It is easy to mistake those for love.
        - kind: shrink
          text: Most parents do care deeply, and they would do right under any arrangement. What we decide matters for the children of the rest.
      defence: Professionals have mixed motives too, including budgets and fear of blame. Only the parent has love pulling the other way.
      question: When the decision goes wrong, who is still there picking up the pieces?
    - id: pass-on-values
      label: passing on values
      claim: Parents have a right to bring their children up in their own values.
      paraphrases:
        - Families should be free to hand down their beliefs and culture.
        - It is not the government's job to decide what kids believe.
        - A Jewish family is entitled to raise Jewish children.
        - Parents should be able to take their child out of lessons that go against their faith.
      paths:
        - chain: '[SUBJECT] | + protects | family traditions | + sustain | a diverse society'
          because: each household stays free to teach what it holds dear
          ends: good
        - chain: '[SUBJECT] | - erodes | family traditions | + sustain | a diverse society'
          because: one outside view of a good upbringing displaces the rest
          ends: good
      impact: Minority families have most to lose, since home may be the only place where their way of life is taught.
      rebuttals:
        - kind: deny
          text: A parent's freedom of belief covers the parent's own life. It gives nobody a right to settle what another person will believe.
        - kind: shrink
          text: Parents have every evening and weekend in which to pass on their values. They can do that without having the last word on everything.
      defence: No child is raised without values. If the family does not supply them, whoever is in power will.
      question: Whose values should a child be raised in, if not the family's?
    - id: family-trust
      label: the family bond
      claim: Children are harmed when outsiders come between them and their parents.
      paraphrases:
        - Interfering in the home undermines parents and breaks up families.
        - Kids need to see that their parents are in charge.
        - Prosecuting a mother for smacking hurts the child more than the smack.
        - Schools keeping secrets from parents destroys trust at home.
      paths:
        - chain: '[SUBJECT] | + strengthens | family bonds | + support | children''s wellbeing'
          because: parents and children are left to work things out together
          ends: good
        - chain: '[SUBJECT] | - strains | family bonds | + support | children''s wellbeing'
          because: disagreements at home turn into contests with an outside referee
          ends: good
      impact: The outsider soon leaves, and the child has to go on living in a home where trust has been broken.
      rebuttals:
        - kind: deny
          text: A loving family is not so fragile. Parents already share their children with teachers and doctors, and the bond survives.
        - kind: outweigh
          text: Outside involvement can strain a family, but the homes that most need it are already hurting a child. Keeping the peace there means keeping that child quiet.
      defence: Nobody can tell in advance which homes are the bad ones. Many sound families are put under suspicion for each one found.
      question: How does a parent guide a child who has learned that they can be overruled?
    - id: state-poor-parent
      label: the state as parent
      claim: The state does a poor job when it takes over from parents.
      paraphrases:
        - Government makes a terrible parent.
        - Institutions keep failing the kids they are meant to look after.
        - Children in care homes end up worse off than those left with their families.
        - Social workers mistake poverty for neglect and take the wrong children.
      paths:
        - chain: '[SUBJECT] | - limits | official interference | + causes | harm to children'
          because: families handle what would otherwise fall to overstretched agencies
          ends: bad
        - chain: '[SUBJECT] | + invites | official interference | + causes | harm to children'
          because: overstretched agencies must judge family life from a checklist
          ends: bad
      impact: Poor and unconventional families are second-guessed first, and their children pay for every blunder.
      rebuttals:
        - kind: deny
          text: The state looks like a bad parent because it takes on the children who have already been hurt most. It did not cause that damage.
        - kind: shrink
          text: Setting a limit on parents is a long way from replacing them. The state need not be good at raising children to rule out the worst choices.
      defence: The same overworked agencies would apply even a modest limit. When they get it wrong, the family has no way to walk out.
      question: What in the state's record with children in its care makes you want to trust it with more?
second:
  text: A child is a person with a life of their own, and nobody's authority over them should go unchecked.
  weighing:
    - Good parents lose a little discretion on my side. On yours, the child of bad ones can lose a whole childhood.
    - An adult who dislikes a rule can argue, vote or leave. A child can do none of those, so the child's interest comes first.
  points:
    - id: not-property
      label: the child's own rights
      claim: Children have rights of their own, which their parents cannot sign away.
      paraphrases:
        - Kids are not their parents' property.
        - The child never agreed to what the parents chose.
        - A baby cannot consent to having her life posted online.
        - Parents may refuse a transfusion for themselves but not for their son.
      paths:
        - chain: '[SUBJECT] | + upholds | children''s rights | + protect | children''s welfare'
          because: the child counts as a person with a separate claim
          ends: good
        - chain: '[SUBJECT] | - weakens | children''s rights | + protect | children''s welfare'
          because: the wishes of adults are taken to speak for the child
          ends: good
      impact: The adult makes the choice, but it is the child's body and the child's life that carry the result.
      rebuttals:
        - kind: deny
          text: A young child cannot exercise rights alone, so some adult always speaks for them. You have only swapped the parent for a stranger.
        - kind: shrink
          text: Children's rights set a floor, and nearly every parent is far above it. They do not settle the questions on which decent families disagree.
      defence: A parent is a trustee, and we check on trustees in every other part of life. The power exists for the child's sake and ends where it stops serving them.
      question: Is there anything that a parent may not choose for a child, and why does your line fall there?
    - id: open-future
      label: an open future
      claim: Children should reach adulthood with their big choices still open.
      paraphrases:
        - Parents should not lock a child into one path for life.
        - Kids need to see other ways of living so they can choose later.
        - A girl taken out of school at twelve can never leave her community.
        - A boy trained only for tennis from the age of four has no other options.
      paths:
        - chain: '[SUBJECT] | + widens | children''s horizons | + enable | free adult choices'
          because: the young meet possibilities that home would never show them
          ends: good
        - chain: '[SUBJECT] | - narrows | children''s horizons | + enable | free adult choices'
          because: one path is fixed before the child can see any other
          ends: good
      impact: A parent decides for a few years, and the grown child lives with the closed doors for sixty more.
      rebuttals:
        - kind: deny
          text: No upbringing keeps every future open. Each language, faith or skill that a child is given is time not spent on another.
        - kind: turn
          text: Some futures are only open to those who start young. Hold off on every commitment and the child loses those for good.
      defence: Giving a child a starting point is different from removing the exits. My test is whether they can still change course when they are grown.
      question: If the child grows up to want a different life, how do they get it?
    - id: hidden-harm
      label: harm behind closed doors
      claim: Children who are mistreated at home have no way out unless outsiders can step in.
      paraphrases:
        - Not every parent is loving, and some are abusive.
        - A kid cannot leave or report their own family.
        - Teachers are often the only ones who see the bruises.
        - Telling the parents could get a gay teenager thrown out.
      paths:
        - chain: '[SUBJECT] | - curbs | mistreatment at home | + causes | lasting trauma'
          because: children gain a line to adults beyond the family
          ends: bad
        - chain: '[SUBJECT] | + shelters | mistreatment at home | + causes | lasting trauma'
          because: the adults responsible control who gets to see the child
          ends: bad
      impact: These children depend for food and shelter on the very person they fear, and many think that it is normal.
      rebuttals:
        - kind: shrink
          text: Abuse is already a crime, and the authorities can already act on it. It is no reason to treat every ordinary parent as a suspect.
        - kind: turn
          text: Watching every family buries the real cases under false alarms. It also teaches struggling parents to hide when they should ask for help.
      defence: A law against abuse does nothing until somebody finds out. Cruel parents claim the same privacy as kind ones, and use it better.
      question: When the parent is the danger, who does the child go to?
    - id: parents-err
      label: well-meaning mistakes
      claim: Even loving parents make serious mistakes that trained people would avoid.
      paraphrases:
        - Meaning well does not make you an expert.
        - Parents fall for bad information and their kids pay.
        - A mother who read scare stories online skips the measles jab.
        - Pushy parents think endless tutoring helps while the child burns out.
      paths:
        - chain: '[SUBJECT] | + brings in | expert judgement | - prevents | harm to children'
          because: people who have seen many similar cases get a say
          ends: bad
        - chain: '[SUBJECT] | - shuts out | expert judgement | - prevents | harm to children'
          because: a confident hunch at home counts for more than training
          ends: bad
      impact: A child is hurt just as badly by a sincere mistake, and gets no second childhood in which to recover.
      rebuttals:
        - kind: deny
          text: Experts on childhood reverse their advice every generation. Training gives them confidence more reliably than it makes them right.
        - kind: outweigh
          text: Parents do make mistakes, but they see the result at once and change course. A mistaken official rule goes on hurting every child for years.
      defence: Expert advice changes because it is tested. A parent meets each problem once, and often learns the answer too late.
      question: How does loving a child tell you which advice is true?
    - id: birth-lottery
      label: the lottery of birth
      claim: A child's chances should not depend on which parents they happen to get.
      paraphrases:
        - Nobody chooses their family.
        - Every kid deserves the same basics whatever home they come from.
        - Leave school choice to parents and the children of clueless ones get the worst schools.
        - Free breakfasts feed the children whose parents don't.
      paths:
        - chain: '[SUBJECT] | + guarantees | a decent start | + creates | equal opportunity'
          because: children get the essentials whatever their parents can manage
          ends: good
        - chain: '[SUBJECT] | + entrenches | family advantage | - undermines | equal opportunity'
          because: so much turns on the time and knowledge that parents have
          ends: good
      impact: The children who already get least at home fall further behind, through no choice of their own.
      rebuttals:
        - kind: turn
          text: Trying to cancel out the family mostly means holding back the parents who do most. That makes some children worse off and none better.
        - kind: shrink
          text: The home shapes a child through talk, habit and example. No outside measure comes close to evening that out.
      defence: I do not need to make every home equal. I want a floor beneath the child who drew the worst one.
      question: What has a child done to deserve less because their parents could not or would not do more?
