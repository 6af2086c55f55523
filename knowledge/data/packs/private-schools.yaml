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
      - chain: private schools | + widen | the gap in results | + entrenches | income inequality
        because: far more is spent on each pupil than the state can match
        starts: topic
        ends: bad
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
      - chain: abolishing private schools | + brings in | demanding parents | + push up | school standards
        because: families with time and influence can no longer buy their way out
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
      - chain: private schools | - prevent | friendships across classes | - break down | snobbery
        because: rich and poor children never share a playground
        starts: topic
        ends: bad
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
      - chain: private schools | + teach | upper-class manners | - distort | fair recruitment
        because: pupils learn the accent and ease that interviewers mistake for ability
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
        because: fees let them tempt staff away with smaller classes and longer holidays
        starts: topic
        ends: good
      - chain: private schools | + create | shortages of science teachers | - limit | state pupils' options
        because: fee income can outbid the state for the rarest specialists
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
      - chain: private schools | + breed | a culture of secrecy | + shields | abusers
        because: one public scandal can frighten away the parents who pay
        starts: topic
        ends: bad
    impact: A child can be taught dogma as science, or eased out for spoiling the results, with no elected body to appeal to.
    rebuttals:
      - kind: shrink
        text: Weak oversight calls for the same inspections and safety rules in every school. It does not call for closing those that pass.
      - kind: turn
        text: A private school answers to parents who can take their money away next term. A failing state school keeps its pupils regardless.
    defence: Parents see the prospectus and the grades, and seldom what was hidden. The family whose child was pushed out has no custom left to withdraw.
    question: To whom does a parent appeal when a private school wants their child gone?
  - id: out-of-touch
    side: for
    label: rulers from another world
    claim: Private schools produce leaders who know little of ordinary life.
    paraphrases:
      - Look how many prime ministers went to Eton.
      - Judges and ministers grow up in a bubble.
      - They breed entitlement and then run services they've never used.
    paths:
      - chain: private schools | + produce | out-of-touch leaders | + make | bad policy
        because: future ministers grow up without meeting anyone who is poor
        starts: topic
        ends: bad
    impact: People who have never known a family on benefits go on to set the benefits. The rest of us live with their guesses.
    example: Eton alone has educated more British prime ministers than all the comprehensive schools together.
    rebuttals:
      - kind: deny
        text: A school does not fix a person's sympathies. Clement Attlee was privately educated, and his government built the welfare state.
      - kind: shrink
        text: Those leaders grew up apart because their families were rich. At a state school in a wealthy suburb they would have met much the same people.
    defence: One good man from a narrow class does not make it safe to be governed by that class. Even a suburban state school has children on free meals.
    question: How well can someone run the nation's schools if neither he nor his friends ever sat in one?
  - id: tax-breaks
    side: for
    label: public help for private schools
    claim: Private schools take public support while shutting out the public.
    paraphrases:
      - Why is Eton a charity?
      - They get tax breaks and teachers trained at our expense.
      - Ordinary taxpayers subsidise schools they could never afford.
    paths:
      - chain: private schools | + claim | tax breaks | - drain | public funds
        because: the law lets a school for the wealthy count as a charity
        starts: topic
        ends: good
    impact: A cleaner helps to pay for a swimming pool that her child will never enter. Many of these schools were founded for the poor.
    rebuttals:
      - kind: turn
        text: Those parents pay tax for a state place and then leave it empty. The subsidy runs from them to the public.
      - kind: shrink
        text: If the tax breaks are wrong, end the tax breaks. That is a line in a budget, and no reason to close a school.
    defence: These schools are built on centuries of tax-free gifts meant for poor scholars. Taxing next year's fees does not return that to the public.
    question: What kind of charity turns away everyone who cannot pay?
  - id: finland
    side: for
    label: one system for everyone
    claim: Countries do better when nearly all children share one school system.
    paraphrases:
      - Finland has no fee-paying schools and gets great results.
      - Comprehensive systems are fairer and just as good.
      - Mixing abilities and backgrounds lifts everyone.
    paths:
      - chain: abolishing private schools | + creates | mixed classrooms | + lift | poorer pupils' results
        because: children from ambitious homes would learn beside everyone else
        starts: motion
        ends: good
    impact: Children learn from each other what is normal to aim for. Cream off the most confident families, and those who remain lose that example.
    example: Finland forbids charging fees for basic education, and its schools are widely admired.
    rebuttals:
      - kind: deny
        text: Finland's success rests on highly trained teachers and little child poverty. Closing our private schools would give us neither.
      - kind: shrink
        text: Private pupils are few and live in the richest districts. They would join state schools that are already good, and the struggling ones would never see them.
    defence: Finland had a divided system and chose to merge it, and its fame came afterwards. A country invests in its teachers when everybody's children depend on them.
    question: If fee-paying schools are needed for excellence, how did Finland manage without them?
  - id: wasted-talent
    side: for
    label: polish over ability
    claim: Private schools let coached pupils take university places from abler ones.
    principle: wealth-distribution/first
    paraphrases:
      - Oxbridge is full of average rich kids.
      - State pupils with the same grades do better at uni.
      - We waste talent by mistaking polish for brains.
    paths:
      - chain: private schools | - undermine | fair admissions | + reward | real ability
        because: intensive coaching makes an ordinary pupil look exceptional
        starts: topic
        ends: good
    impact: There are only so many places in medical school. Each one that goes to the better-coached candidate gives us a worse doctor for forty years.
    rebuttals:
      - kind: deny
        text: A well-taught pupil really does know more, and that is no trick. The answer is to teach the others as well.
      - kind: shrink
        text: Universities already read grades in the light of the school. They can go further without anyone's school being closed.
    defence: Good teaching is only part of what the fee buys. The rest is interview drill and a polished statement, which add nothing except a place in the queue.
    question: If these schools do not buy places ahead of other children, what are parents paying for?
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
    paths:
      - chain: private schools | + widen | parental choice | + improves | children's wellbeing
        because: a family can pick the size and ethos that suit its child
        starts: topic
        ends: good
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
      - chain: abolishing private schools | + swells | class sizes | - harm | learning
        because: new pupils arrive faster than the state can build or hire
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
      - chain: private schools | + preserve | rare subjects | + enrich | cultural life
        because: fees can pay for a tiny class in Greek or music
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
      - chain: abolishing private schools | + fuels | private tutoring | + creates | hidden inequality
        because: parents keep the money that they once spent on fees
        starts: motion
        ends: bad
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
      - chain: private schools | + offer | small classes | + help | anxious and autistic children
        because: fees pay for more teachers than the state provides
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
      - chain: private schools | + create | competition | + raises | state school standards
        because: parents can see what another school achieves and demand the same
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
  - id: bursaries
    side: against
    label: scholarships for poorer pupils
    claim: Private schools give poorer children life-changing places through bursaries.
    paraphrases:
      - Scholarships are a ladder for bright working class kids.
      - Not everyone there is rich.
      - They share teachers and facilities with local state schools.
    paths:
      - chain: private schools | + fund | bursaries | + drive | social mobility
        because: fees from wealthy families pay for pupils who have nothing
        starts: topic
        ends: good
    impact: For a gifted child beside a failing school, that place is the only way out. Abolition closes it and offers her nothing new.
    rebuttals:
      - kind: shrink
        text: Only a tiny share of pupils pay nothing. Most of the help is a discount for families who are comfortable already.
      - kind: turn
        text: A bursary takes the brightest child out of a state school and uses her results to advertise the fees. Her classmates are left worse off.
    defence: If there are too few free places, require more. It is a strange answer to a narrow ladder to burn it.
    question: What do you offer the child on a full bursary on the day that you close her school?
  - id: state-monopoly
    side: against
    label: a check on the state
    claim: A free society needs schools that the government does not run.
    principle: freedom-of-choice/first
    paraphrases:
      - A state monopoly on education is dangerous.
      - Faith and minority communities need their own schools.
      - One ministry shouldn't decide what every child thinks.
    paths:
      - chain: abolishing private schools | + creates | a state monopoly | - threatens | freedom of thought
        because: no family could turn to a school outside the government's control
        starts: motion
        ends: good
    impact: We would never let the state own every newspaper. It has even more power over a mind of seven than over a reader of forty.
    rebuttals:
      - kind: deny
        text: Schools can be run by churches and charities, each in its own way, with public money and no fees. I am ending the price of entry, and the variety can stay.
      - kind: shrink
        text: A freedom that only the richest few can buy is no check on any government. Everyone else relies on votes, courts and a free press.
    defence: A school that lives on the minister's money keeps its character only while he allows it. Independence means being able to tell him no.
    question: Where do families go when a government that you dislike rewrites the curriculum?
  - id: move-abroad
    side: against
    label: schools moving abroad
    claim: Abolition would send elite schools and their income overseas.
    paraphrases:
      - The rich will just board their kids in Switzerland.
      - We'd lose international students and thousands of jobs.
      - Harrow already has campuses in Asia.
    paths:
      - chain: abolishing private schools | - drives away | overseas pupils | + support | local jobs
        because: foreign families will pay for boarding in another country instead
        starts: motion
        ends: good
    impact: The very rich keep their schooling and become even more remote. The cooks, cleaners and teachers in a small town lose their employer.
    rebuttals:
      - kind: shrink
        text: Few parents will send a young child to another country to avoid the local school. The buildings will still be schools, and will still need staff.
      - kind: outweigh
        text: A school system exists to give our own children a fair start. Selling privilege to the world's rich is a poor reason to deny them that.
    defence: The families who would go are the very elite that you set out to reach. You catch the local dentist and miss the billionaire.
    question: Will you stop parents at the airport when they choose a school abroad?
  - id: low-cost
    side: against
    label: cheap private schools
    claim: Cheap private schools educate millions of poor children where the state fails.
    principle: privatization/first
    paraphrases:
      - In India and Kenya slum parents pay a few dollars a month.
      - Government teachers often don't even turn up.
      - Most private schools are nothing like Eton.
    paths:
      - chain: private schools | + provide | places in poor districts | - reduce | illiteracy
        because: a local teacher can open a classroom where the state has none
        starts: topic
        ends: bad
    impact: These parents have seen the free school, and go without in order to avoid it. Close theirs and many children will have no lessons at all.
    example: Low-fee private schools teach a large share of the children in Lagos and in India's cities.
    rebuttals:
      - kind: turn
        text: Each family that pays lets the government off its duty. The poorest, who cannot find even a small fee, are left in a system that everyone else has quit.
      - kind: deny
        text: Many of those schools have untrained teachers and results little better than the state's. Poor families deserve a free school that works, and I would take these over to make one.
    defence: A teacher whom parents pay turns up, because otherwise they leave. Build the good free school first, and you will need no ban to fill it.
    question: Why would the poorest parents pay for a school if the free one were any good?
  - id: take-over
    side: for
    answer_only: true
    label: turning them into state schools
    claim: Private schools can become state schools without closing.
    paraphrases:
      - Nationalise them, don't bulldoze them.
      - Same teachers and buildings, just open to all.
      - I'd phase it in one year group at a time.
    rebuttals:
      - text: What made those schools good was their freedom and the fees that paid for small classes. On a state budget you keep the buildings, lose the rest, and owe the owners compensation.
  - id: affordable
    side: for
    answer_only: true
    label: absorbing the pupils
    claim: The state can afford to teach former private pupils.
    paraphrases:
      - It's only seven percent of kids.
      - School rolls are falling so there's room.
      - Tax the rich what they used to pay in fees.
    rebuttals:
      - text: You would spend billions a year on educating the richest children in the country, who now cost nothing. Any tax that you can raise for that could have gone to the poorest schools instead.
  - id: token-bursaries
    side: for
    answer_only: true
    label: token bursaries
    claim: Bursaries are too few to justify private schools.
    paraphrases:
      - Only about one percent get a full scholarship.
      - It's a fig leaf for charitable status.
      - They just cream off the brightest poor kids.
    rebuttals:
      - text: Then make a large share of free places the condition of staying open. That gives poor children more of these schools, where abolition gives them none.
  - id: choice-for-rich
    side: for
    answer_only: true
    label: a choice for the few
    claim: School choice is no freedom when only the rich have it.
    paraphrases:
      - Most families can't afford the fees.
      - What choice does a single mum on minimum wage get?
      - The child didn't earn it, it's a birth lottery.
    rebuttals:
      - text: Many freedoms cost money, and we answer that by helping people who lack it. Taking the choice from one family gives the poorer family nothing that it did not have.
  - id: not-for-sale
    side: for
    answer_only: true
    label: things that money should not buy
    claim: Education, like justice, should not be for sale.
    paraphrases:
      - We don't let people buy votes or verdicts.
      - It's like paying for a head start in a race.
      - Schooling is a right, not a commodity.
    rebuttals:
      - text: A bought verdict robs somebody, but a well-taught child makes nobody else ignorant. Learning is no fixed prize, and we all gain when there is more of it.
  - id: tutors-weaker
    side: for
    answer_only: true
    label: the limits of tutoring
    claim: Tutors and house prices cannot replace a whole private schooling.
    paraphrases:
      - An hour of tutoring doesn't buy the old boys' network.
      - We can fix catchments with admission lotteries.
      - Some inequality will remain but less is better.
    rebuttals:
      - text: A family that saves the whole fee can buy far more than an hour, and universities cannot see it or allow for it. A lottery only moves them to a town where every school is good.
  - id: just-intake
    side: for
    answer_only: true
    label: results from selection
    claim: Private schools get good results by picking easy pupils.
    paraphrases:
      - They select the rich and clever and expel the rest.
      - Control for background and they're no better.
      - Any school would shine with that money.
    rebuttals:
      - text: If they add nothing, then they buy no unfair advantage and your case is gone. If they do add something, you are proposing to destroy good education.
  - id: special-exempt
    side: for
    answer_only: true
    label: special schools
    claim: Children with special needs can be served without private schools.
    paraphrases:
      - I'd exempt specialist schools.
      - The state should fund proper SEN provision for all.
      - Disabled kids shouldn't need rich parents to get help.
    rebuttals:
      - text: Many such children are in ordinary small private schools, with no official diagnosis, because the state kept them waiting. You would close their refuge now on a promise to do better later.
  - id: reform-failed
    side: for
    answer_only: true
    label: failed half measures
    claim: Taxing and reforming private schools has not reduced their grip.
    paraphrases:
      - VAT on fees just makes them more exclusive.
      - We've had partnerships and access schemes for decades.
      - Tinkering won't work, only abolition will.
    rebuttals:
      - text: The state school share at Oxford and Cambridge has risen greatly through better state schools and fairer admissions. That was done by opening doors, and nobody's school had to shut.
  - id: boarding
    side: for
    answer_only: true
    label: the harm of boarding
    claim: Private schools damage many of their own pupils.
    paraphrases:
      - Sending an eight year old to board is cruel.
      - They're pressure cookers full of bullying.
      - Boarding school syndrome is real.
    rebuttals:
      - text: Most private pupils go home every afternoon, and many were moved there to escape misery elsewhere. If boarding at eight is wrong, set a minimum age for it.
  - id: top-jobs
    side: for
    answer_only: true
    label: the share of top jobs
    claim: A small privately educated minority holds most of the top jobs.
    paraphrases:
      - Most senior judges went to private school.
      - They dominate journalism, politics and even acting.
      - That can't be a meritocracy.
    rebuttals:
      - text: Children of rich, educated parents reach the top in every country, including those with hardly any private schools. Open up the hiring and the internships, since that is where the jobs are handed out.
  - id: profit
    side: for
    answer_only: true
    label: schools run for profit
    claim: Schools that charge fees put money before children.
    paraphrases:
      - Private equity is buying up schools.
      - They inflate grades to keep paying parents happy.
      - Education shouldn't be a business.
    rebuttals:
      - text: Many private schools have no shareholders at all, and their pupils sit the same outside exams. A school that parents can leave has every reason to look after the child.
  - id: level-up
    side: against
    answer_only: true
    label: improving state schools instead
    claim: We should improve state schools instead of closing private ones.
    paraphrases:
      - Level up, don't level down.
      - Make state schools so good nobody wants to pay.
      - Abolition won't fix a single failing comprehensive.
    rebuttals:
      - text: That has been promised for generations, by people whose own children were elsewhere. Private schools sell the gap, so whenever the state improves they spend more to stay ahead.
  - id: pay-twice
    side: against
    answer_only: true
    label: parents who pay twice
    claim: Private school parents already pay for state places that they do not use.
    paraphrases:
      - They pay twice.
      - They're saving the taxpayer billions.
      - Every private pupil frees up a seat for someone else.
    rebuttals:
      - text: People without children pay for schools too, since tax is no ticket. The small saving costs us the voices of the parents best able to demand more for every child.
  - id: my-money
    side: against
    answer_only: true
    label: spending your own money
    claim: People may spend their own money on their children as they wish.
    paraphrases:
      - You can buy a Ferrari but not an education?
      - Will you ban piano lessons and bedtime stories too?
      - Wanting the best for your kids is natural.
    rebuttals:
      - text: Your car does not push mine off the road, but a bought university place is one that another child loses. We can end a separate school system without coming near a bedtime story.
  - id: sacrifice
    side: against
    answer_only: true
    label: families who make sacrifices
    claim: Many private school parents are ordinary people who make sacrifices.
    paraphrases:
      - They're not all millionaires.
      - My parents gave up holidays to pay the fees.
      - You're punishing hard work and aspiration.
    rebuttals:
      - text: Most families could give up every holiday and still come nowhere near the fees. I blame no parent for trying, and I want a system in which they need not.
  - id: tax-instead
    side: against
    answer_only: true
    label: taxing them instead
    claim: Private schools should be taxed and opened up instead of abolished.
    paraphrases:
      - Just remove charitable status.
      - Put VAT on fees and give it to state schools.
      - Make them offer a quarter of places free.
    rebuttals:
      - text: A tax makes the club more exclusive, and a few free places make it look respectable. Either way there are still two systems, and money still picks who gets the better one.
  - id: finland-myth
    side: against
    answer_only: true
    label: what Finland really shows
    claim: Finland does not show that abolishing private schools works.
    paraphrases:
      - Finland is small and equal to begin with.
      - Their PISA scores have been falling.
      - They still have independent schools, it's the teachers that matter.
    rebuttals:
      - text: Finland's independent schools may not charge for basic education, and that is all that I ask. Whatever its ranking in a given year, it matters remarkably little there which school a child attends.
  - id: human-rights
    side: against
    answer_only: true
    label: the legal obstacles
    claim: Abolishing private schools would breach human rights law.
    paraphrases:
      - The UN declaration says parents can choose.
      - You can't just seize private property.
      - It would be tied up in court for years.
    rebuttals:
      - text: Parents have a right to schools that respect their beliefs, and those can be free to attend. Finland signed the same treaties and forbids fees, without having to seize anything.
  - id: envy
    side: against
    answer_only: true
    label: the politics of envy
    claim: Abolition is driven by envy of success.
    paraphrases:
      - It's just class war.
      - Life isn't fair, get over it.
      - Dragging some kids down helps nobody.
    rebuttals:
      - text: A child of five has had no success to envy, only luck in her parents. Asking that she start level with the others is what anyone who believes in earning things should want.
  - id: contextual
    side: against
    answer_only: true
    label: fairer admissions instead
    claim: Universities and employers can correct for private schooling.
    paraphrases:
      - Use contextual offers.
      - Set quotas for state pupils at Oxbridge.
      - Blind recruitment gets rid of the old school tie.
    rebuttals:
      - text: That tries to repair at eighteen a gap that has grown since the age of four. It cannot give back the teaching that one child missed, or the friendships that neither made.
  - id: disruption
    side: against
    answer_only: true
    label: uprooted pupils
    claim: Abolition would uproot children who are settled and happy.
    paraphrases:
      - Half a million kids would have to change school.
      - Imagine it happening in your exam year.
      - Teachers would quit rather than join the state system.
    rebuttals:
      - text: No child need move at all. The school stays open with its present pupils and staff, and each new year is admitted without fees.
  - id: boarders-need
    side: against
    answer_only: true
    label: children who need to board
    claim: Some children need boarding or specialist schools that the state lacks.
    paraphrases:
      - Military families rely on boarding.
      - What about choir schools and ballet schools?
      - Gifted kids get bored in a normal comprehensive.
    rebuttals:
      - text: The state can run boarding and specialist schools, and in places it already does. A child should get such a place for her need or her gift, whatever her parents can pay.
  - id: state-unequal
    side: against
    answer_only: true
    label: unequal state schools
    claim: The state system is just as divided by wealth.
    paraphrases:
      - Grammar schools and posh comprehensives are full of rich kids.
      - It's a postcode lottery anyway.
      - Family background matters more than which school you go to.
    rebuttals:
      - text: The best state school has about the same budget for each child as the worst, and we can change its admissions by vote. A private school spends far more, and excludes the poor by design.
