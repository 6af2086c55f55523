format: 1
id: private-schools
motion: We should abolish private schools
topic_side: against
same:
  - We should ban private schools
  - We should close private schools
  - We should outlaw private schools
  - We should abolish private education
  - We should ban private education
  - We should abolish private schooling
  - We should abolish fee-paying schools
  - We should abolish independent schools
  - We should nationalise private schools
  - We should nationalize private schools
  - Private schools do more harm than good
  - We oppose private schools
opposite:
  - We should keep private schools
  - We should allow private schools
  - We should allow private education
  - We should keep fee-paying schools
  - Private schools do more good than harm
  - We support private schools
  - We support private education
  - We support independent schools
author: model-written
points:
  - id: bought-advantage
    side: for
    label: buying a head start
    claim: Private schools let rich parents buy their children an unfair advantage.
    principle: wealth-distribution/first
    paraphrases:
      - Your education should not depend on your parents' income.
      - They entrench inequality.
      - Every child deserves an equal start.
      - A two-tier system kills social mobility.
    paths:
      - chain: private schools | + entrench | inherited privilege | - blocks | social mobility
        because: fees buy small classes and coaching for scarce university places
        starts: topic
        ends: good
    impact: Places at the top are limited. Each one that is bought is lost by an abler child whose parents could not pay.
    rebuttals:
      - kind: deny
        text: The advantage of wealthy children comes mostly from home. They would keep the books, the tutors and the contacts in any school.
      - kind: outweigh
        text: Closing a good school makes some children worse educated and none better. A smaller gap is not worth having on those terms.
    defence: Parents would not pay those fees if the school added nothing. We cannot level every advantage, but we can stop selling the largest.
    question: What has one child done to deserve a far costlier education than another?
  - id: stake
    side: for
    label: a stake in state schools
    claim: State schools would improve if powerful families had to use them.
    paraphrases:
      - Politicians do not care because their kids go private.
      - Rich parents would demand better funding.
      - The elite have opted out of the system.
      - Everyone should have skin in the game.
    paths:
      - chain: abolishing private schools | + builds | pressure for funding | + improves | state education
        because: ministers and donors would see cuts in their own children's classrooms
        starts: motion
        ends: good
    impact: A leaking roof gets mended quickly when a minister's child sits under it, and every other child stays dry too.
    rebuttals:
      - kind: deny
        text: Powerful parents would fight for their own child's school in their own suburb. The struggling school across town would see nothing of them.
      - kind: shrink
        text: Most voters already use state schools and want them improved. A small number of extra parents will not transform the politics.
    defence: Pay scales, funding rules and the curriculum are set for the whole system. To improve those for their own children, they must improve them for all.
    question: Would school budgets be cut so readily if the people cutting them had no way out?
  - id: segregation
    side: for
    label: separating children by class
    claim: Private schools divide children by class.
    paraphrases:
      - Rich kids grow up in a bubble.
      - Children from all backgrounds should mix.
      - They breed snobbery and elitism.
      - It is social segregation.
    paths:
      - chain: private schools | + deepen | class segregation | - weakens | social cohesion
        because: fees decide which children ever meet each other
        starts: topic
        ends: good
    impact: People go on to run companies and courts without ever having had a friend who worried about the rent.
    rebuttals:
      - kind: turn
        text: Neighbourhood state schools divide children by house price. Without private schools, wealthy families would leave mixed areas altogether.
      - kind: shrink
        text: Children also mix in clubs, streets and teams, and bursaries widen the intake. A school is not their whole world.
    defence: Catchments can be redrawn and places given by ballot. A fee excludes the poor by design, wherever they live.
    question: How well can you govern people whom you have never sat beside?
  - id: networks
    side: for
    label: the old school network
    claim: Private school connections give a narrow elite the top jobs.
    paraphrases:
      - It is an old boys' club.
      - Judges and politicians all went to the same few schools.
      - It is about who you know.
      - Polish and contacts beat talent.
    paths:
      - chain: private schools | + build | closed networks | - undermine | hiring on merit
        because: former pupils pass internships and introductions to their own kind
        starts: topic
        ends: good
    impact: The country is led by the best of a small circle, and everyone lives with the mistakes of people who were merely well connected.
    example: Eton alone has educated more British prime ministers than all state schools together.
    rebuttals:
      - kind: shrink
        text: Old school ties are a fault in recruitment. Blind applications and open internships tackle them without closing a classroom.
      - kind: deny
        text: Elite connections run through families, neighbourhoods and universities. The same people would know each other without the school.
    defence: You can hide the school's name on a form, but not the manner that it taught or the friend who mentioned the vacancy. Those take years together to form.
    question: Do you believe that so much of the nation's talent happens to be born to fee-payers?
  - id: teacher-drain
    side: for
    label: draining the best teachers
    claim: Private schools draw scarce teachers away from the children who need them most.
    paraphrases:
      - They poach the best staff.
      - The state trains teachers and then loses them.
      - They cream off talent and resources.
      - State schools are left without specialists.
    paths:
      - chain: private schools | + worsen | teacher shortages | - damage | state education
        because: fee income pays for easier classes and longer holidays
        starts: topic
        ends: good
    impact: A physics graduate teaches a handful of pupils who would thrive anyway, while a full class down the road has no specialist at all.
    rebuttals:
      - kind: deny
        text: Teachers are not a fixed stock to be reassigned. Many in private schools would leave the profession or the country sooner than move.
      - kind: shrink
        text: Shortages in state schools come from pay and workload. Absorbing the private teachers also means absorbing all their pupils.
    defence: Private schools employ far more teachers for each pupil. Even if some left, sharing the rest would put more in front of ordinary classes.
    question: Where does a good maths teacher make the greater difference?
  - id: unaccountable
    side: for
    label: escaping public oversight
    claim: Private schools escape the standards that protect other pupils.
    principle: privatization/second
    paraphrases:
      - They can hire unqualified teachers.
      - They do not have to follow the curriculum.
      - They quietly push out difficult or disabled children.
      - They answer to fee-payers and hush up scandals.
    paths:
      - chain: private schools | - weaken | public oversight | + protects | pupils' welfare
        because: owners who live on reputation gain by keeping problems quiet
        starts: topic
        ends: good
    impact: A child can be taught dogma as science, or eased out for spoiling the results, with no elected body to appeal to.
    rebuttals:
      - kind: shrink
        text: Weak oversight calls for the same inspections and safety rules in every school. It does not call for closing those that pass.
      - kind: turn
        text: A private school answers to parents who can take their money away next term. A failing state school keeps its pupils regardless.
    defence: Parents see the prospectus and the grades, and seldom what was hidden. The family whose child was pushed out has no custom left to withdraw.
    question: To whom does a parent appeal when a private school wants their child gone?
  - id: parental-choice
    side: against
    label: parents' right to choose
    claim: Parents have the right to choose and pay for their children's education.
    principle: freedom-of-choice/first
    paraphrases:
      - It is my money and my child.
      - Families should be free to pick the best school.
      - The state should not have a monopoly on teaching.
      - Wanting the best for your kids is no crime.
    impact: A family could lawfully spend its savings on cars and cruises, yet be forbidden to spend them on teaching its own child.
    example: The US Supreme Court struck down an Oregon law that forced children into state schools.
    rebuttals:
      - kind: deny
        text: A choice that most parents cannot afford is a privilege. For them, abolition takes away no option at all.
      - kind: outweigh
        text: A parent's freedom stops where it costs other children their chances. A cruise does not push anyone down the queue for university.
    defence: Reading to your child also puts them ahead of others. If an advantage is enough to forbid it, no part of good parenting is safe.
    question: Would you also forbid paying for a maths tutor or piano lessons?
  - id: burden
    side: against
    label: the cost to taxpayers
    claim: Abolition would load the cost of every private pupil on to the state.
    paraphrases:
      - State schools are already overcrowded.
      - Fee-paying parents pay twice and free up places.
      - Taxes would have to rise.
      - Class sizes would go up for everyone.
    paths:
      - chain: abolishing private schools | - strains | education budgets | + sustain | state education
        because: children once taught at their parents' expense all need funded places
        starts: motion
        ends: good
    impact: Money meant for poor children would be spent on educating rich ones, whose parents were happy to pay.
    rebuttals:
      - kind: shrink
        text: Private pupils are a small share of the total, and their buildings and teachers can come with them. Ending the tax breaks meets part of the bill.
      - kind: outweigh
        text: Teaching every child is a cost worth bearing. Families who could afford the fees can afford the tax that replaces them.
    defence: Buildings have to be bought and teachers paid every year. Any new tax that you raise could have gone to the pupils who are already short.
    question: How does a poor child gain when the same budget has more children to cover?
  - id: excellence
    side: against
    label: destroying good schools
    claim: Closing excellent schools would lower the standard of education.
    principle: privatization/first
    paraphrases:
      - Private schools get better results.
      - Level up instead of levelling down.
      - Smaller classes give a better education.
      - Fix state schools rather than wrecking what works.
    paths:
      - chain: private schools | + deliver | excellent teaching | + develops | talent
        because: a school that disappoints parents loses its income
        starts: topic
        ends: good
    impact: A great school takes generations to build. Everyone loses when the doctors and engineers whom it would have taught learn less.
    rebuttals:
      - kind: deny
        text: Private schools get their results largely by choosing well-off, able pupils. Compare similar children and much of the excellence disappears.
      - kind: turn
        text: The teachers and laboratories would still be there after abolition. They would be open to any child who could use them.
    defence: What makes those schools work is their funding and their freedom. Take both away and you have kept only the buildings.
    question: Which child reads better because another child's school has closed?
  - id: house-prices
    side: against
    label: selection by house price
    claim: Rich families would simply buy their advantage through houses and tutors.
    paraphrases:
      - They will move into the best catchment areas.
      - The wealthy would send their kids abroad.
      - You just get a postcode lottery.
      - Private tutoring would boom.
    paths:
      - chain: abolishing private schools | + inflates | catchment house prices | - shut out | poor families
        because: money saved on fees goes into homes near good schools
        starts: motion
        ends: good
    impact: The ordinary family that has a good local school today would be outbid for it, and privilege would carry on at public expense.
    rebuttals:
      - kind: deny
        text: Buying a catchment only works if places go by distance. Admit by ballot or by bands of ability, and the house buys nothing.
      - kind: shrink
        text: A tutor for an hour a week is a far smaller advantage than a whole childhood in a separate school. Narrowing the gap is still worth doing.
    defence: A ballot cannot mix towns that lie an hour apart. Families who will pay that much for an edge will move as far as it takes.
    question: What do you think those parents will do with the fees that they save?
  - id: special-needs
    side: against
    label: children who don't fit
    claim: Private schools serve children whom the state system fails.
    paraphrases:
      - Some kids need specialist help for dyslexia or autism.
      - Bullied children need somewhere else to go.
      - Families want faith, music or boarding schools.
      - Scholarships give poor bright pupils a chance.
    paths:
      - chain: private schools | + provide | specialist teaching | + supports | vulnerable children
        because: a small school can be built around one kind of need
        starts: topic
        ends: good
    impact: Some parents remortgage the house because their child was miserable and learning nothing. You would send that child back.
    rebuttals:
      - kind: turn
        text: If a child needs a specialist school, it should not depend on a remortgage. Bring those schools into the state system and admit by need.
      - kind: shrink
        text: Specialist schools are a small corner of private education. Most of it selects the easiest children to teach.
    defence: Those schools exist because officials said that the child was coping, or that help cost too much. You would give the same officials the only say.
    question: Where does a child go when the only provider has already failed them?
  - id: innovation
    side: against
    label: freedom to experiment
    claim: Independent schools try ideas that state schools later adopt.
    paraphrases:
      - Competition pushes all schools to improve.
      - They are free from the national curriculum.
      - We need diversity in teaching methods.
      - A government monopoly would stagnate.
    paths:
      - chain: private schools | + pioneer | new teaching methods | + improve | education
        because: a head can try an idea without a ministry's permission
        starts: topic
        ends: good
    impact: When one ministry runs every classroom, its mistakes are made on every child at once, with nothing to compare them with.
    example: Montessori teaching spread largely through independent schools before state systems took it up.
    rebuttals:
      - kind: deny
        text: Most private schools sell tradition and exam results. Parents who pay that much do not want experiments.
      - kind: shrink
        text: State schools can be given freedom to experiment without charging fees. Methods that rely on tiny classes would not transfer anyway.
    defence: A freedom that the ministry grants lasts until the next minister. An unfashionable idea needs a home that politicians cannot close.
    question: Who shows that there is a better way when every school follows the same orders?
