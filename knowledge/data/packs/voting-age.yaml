format: 1
id: voting-age
motion: We should lower the voting age to 16
topic_side: for
same:
  - We should lower the voting age
  - We should lower the voting age to sixteen
  - We should reduce the voting age to 16
  - The voting age should be 16
  - We should give 16-year-olds the vote
  - We should allow 16-year-olds to vote
  - We should let 16 year olds vote
  - Sixteen-year-olds should have the right to vote
  - We should extend the vote to 16 and 17 year olds
  - We support votes at 16
  - We support lowering the voting age
opposite:
  - We should keep the voting age at 18
  - The voting age should stay at 18
  - The voting age should remain eighteen
  - We should not lower the voting age
  - 16-year-olds should not be allowed to vote
  - Sixteen is too young to vote
  - We oppose votes at 16
  - We oppose lowering the voting age
author: model-written
points:
  - id: stake
    side: for
    label: a stake in the future
    claim: Young people deserve a say in decisions they will live with longest.
    paraphrases:
      - It's their future being decided.
      - Teens will inherit climate change and the debt.
      - Politicians ignore the young because they can't vote.
      - Education policy affects them most and they have no voice.
    paths:
      - chain: votes at sixteen | + strengthen | the voice of youth | + encourages | long-term policy
        because: candidates have to court anyone who holds a ballot
        starts: topic
        ends: good
      - chain: votes at sixteen | + reward | climate action | + protects | future generations
        because: the newest voters will live to see the consequences
        starts: topic
        ends: good
    impact: When budgets are cut, colleges and youth services are easy targets, because those who use them cannot punish anyone.
    rebuttals:
      - kind: deny
        text: Having a stake in the future cannot be the test, since a six-year-old has an even longer one. The test is readiness to judge.
      - kind: shrink
        text: Two more year groups are a sliver of the electorate. Parties will go on chasing the far larger numbers of older voters.
    defence: A small child has the stake but cannot follow the argument. At sixteen you have both, and close seats turn on small groups.
    question: Why would a politician put a sixteen-year-old's needs ahead of a voter's?
  - id: taxes
    side: for
    label: work and taxes
    claim: People old enough to work and pay tax should be able to vote.
    paraphrases:
      - No taxation without representation.
      - At sixteen you can get a job.
      - They already have adult responsibilities.
      - In some places they can drive or join the army but not vote.
    paths:
      - chain: votes at sixteen | + empower | young workers | - resist | unfair youth wages
        because: apprentices can vote on the laws that set their pay
        starts: topic
        ends: bad
    impact: An apprentice can work a full week and be taxed on it, with no say over the wage law or where the money goes.
    rebuttals:
      - kind: deny
        text: The vote has never been a receipt for tax. A child pays tax on sweets, and an adult who earns nothing still votes.
      - kind: shrink
        text: Few sixteen-year-olds earn enough to pay income tax. Most are in education, and their working hours are limited because they are minors.
    defence: The size of the tax bill is not the issue. We already trust them to hold a job and answer for it, which asks more than a ballot does.
    question: What do you say to a taxpaying apprentice who asks why she has no vote?
  - id: habit
    side: for
    label: the voting habit
    claim: Starting at sixteen builds a lifelong habit of voting.
    paraphrases:
      - It would boost turnout in the long run.
      - Vote young and you keep voting.
      - At eighteen people are moving away and miss their first election.
      - It gets teenagers engaged in democracy early.
    paths:
      - chain: votes at sixteen | + build | a voting habit | + raises | turnout
        because: a first election comes while home and school can offer support
        starts: topic
        ends: good
      - chain: votes at sixteen | + prompt | political talk at home | + raises | parents' turnout
        because: a first-time voter brings the election to the dinner table
        starts: topic
        ends: good
    impact: Someone who misses their first election starts to see themselves as a non-voter, and may stay one for decades.
    rebuttals:
      - kind: shrink
        text: A first vote is a novelty, helped along by parents. Much of the effect fades when people leave home.
      - kind: turn
        text: If habits form at the first election, so does the habit of staying away. You would start it two years sooner for every teenager who is not interested.
    defence: Eighteen is the worst moment to begin, with a new address and nobody to remind you. At sixteen a school can get a whole year group registered.
    question: Who is easier to get to a polling station, a pupil at home or a student who has just moved city?
  - id: capable
    side: for
    label: ability to judge
    claim: Sixteen-year-olds can reason about politics as well as adults can.
    principle: adolescent-rights/second
    paraphrases:
      - Teens are mature enough to vote.
      - Many young people are better informed than their parents.
      - Adults don't have to pass a knowledge test.
      - Look at the students leading climate campaigns.
    paths:
      - chain: votes at sixteen | + bring in | capable voters | + strengthen | democracy
        because: people can think through an unhurried decision by their mid-teens
        starts: topic
        ends: good
      - chain: votes at sixteen | + encourage | teenagers' political interest | + produces | informed voters
        because: people study a question once their answer counts
        starts: topic
        ends: good
    impact: Shutting capable people out of an election needs a strong reason, and a guess based on their birthday is a poor one.
    example: Austria has let sixteen-year-olds vote in national elections for years.
    rebuttals:
      - kind: deny
        text: Reasoning well in a classroom is only part of judgement. The rest comes from running your own life, which few have done at sixteen.
      - kind: shrink
        text: The impressive young campaigners are a small minority. An age limit has to be set for the typical teenager.
    defence: Teenagers are rash in heated moments among friends. Voting is slow, private and done alone, which is when they think best.
    question: What test of competence would sixteen-year-olds fail that all adult voters pass?
  - id: civics
    side: for
    label: civic education
    claim: A real vote would make lessons about politics matter to pupils.
    paraphrases:
      - Students could use what they learn in civics straight away.
      - Schools can prepare them for their first election.
      - Having a vote gives teens a reason to get informed.
      - Citizenship classes would stop being abstract.
    paths:
      - chain: votes at sixteen | + enliven | civic education | + builds | political knowledge
        because: pupils study a choice that they are about to make
        starts: topic
        ends: good
      - chain: votes at sixteen | + encourage | school hustings | + sharpen | critical thinking
        because: candidates will turn up to be questioned by pupils who can vote
        starts: topic
        ends: good
    impact: School is the last place that reaches everyone, including children whose families never talk about politics.
    rebuttals:
      - kind: turn
        text: Put voters in the classroom and every civics lesson becomes a campaign battleground. Teachers will avoid politics for fear of complaints.
      - kind: shrink
        text: Elections come only every few years, so many pupils would never have one while at school. Good civics teaching has to work without them.
    defence: Schools already teach religion and history without taking sides. With local elections too, a real ballot is seldom far away.
    question: Why would a pupil study a manifesto that they are forbidden to act on?
  - id: ageing
    side: for
    label: an ageing electorate
    claim: Younger voters would help balance an ageing electorate.
    paraphrases:
      - Pensioners decide every election.
      - Politics is skewed towards the old.
      - We need fresh perspectives at the ballot box.
      - Parliament should represent all generations.
    paths:
      - chain: votes at sixteen | - offset | the dominance of pensioners | - undermines | fairness between generations
        because: parties gain a new reason to compete on housing and training
        starts: topic
        ends: good
      - chain: votes at sixteen | + encourage | housebuilding | + helps | young families
        because: future tenants begin to offset the owners who oppose new homes
        starts: topic
        ends: good
    impact: Those who already own homes keep outvoting those who will need one, and the gap grows as the country ages.
    rebuttals:
      - kind: deny
        text: Older voters do not think only of themselves. They have grandchildren, and they disagree with each other as much as anyone does.
      - kind: shrink
        text: The old dominate because young adults stay at home on polling day. Adding two year groups barely moves that balance.
    defence: People can love their grandchildren and still not know what they need. Goodwill has never been a substitute for a vote.
    question: If others can be trusted to vote for your interests, why does anybody need a ballot?
  - id: services
    side: for
    label: services for the young
    claim: Politicians neglect services for teenagers because teenagers cannot vote.
    paraphrases:
      - Youth clubs are always cut first.
      - Students should have a say on exams and tuition fees.
      - Nobody fixes teen mental health care because there are no votes in it.
    paths:
      - chain: votes at sixteen | + protect | youth services | + support | teenagers' wellbeing
        because: closing a college or a clinic starts to cost votes
        starts: topic
        ends: good
    impact: A sixteen-year-old knows how long the wait for a counsellor is, and when the last bus leaves college. The people who set those budgets never need to ask her.
    rebuttals:
      - kind: deny
        text: Teenagers have parents, who vote and care fiercely about their schools and health. Education is fought over at every election.
      - kind: shrink
        text: People in their early twenties have the vote and are neglected too. Two more year groups will not frighten any treasury.
    defence: A parent has one vote to cover her job, her mortgage and her own parents' care. Groups that vote for themselves get protected, as pensioners know.
    question: Would youth centres have been so easy to close if their users could vote?
  - id: consistency
    side: for
    label: other responsibilities at sixteen
    claim: We already trust sixteen-year-olds with decisions as serious as voting.
    principle: adolescent-rights/second
    paraphrases:
      - You can join the army at sixteen.
      - They can consent to sex and medical treatment.
      - If you can be tried for a crime you should get a say in the law.
    paths:
      - chain: votes at sixteen | - end | a double standard | - undermines | respect for the law
        because: people held responsible under the rules get to help make them
        starts: topic
        ends: good
    impact: We call them grown up whenever we want something from them, and children when they ask for a say. They notice.
    example: Britain lets people enlist in the army at sixteen.
    rebuttals:
      - kind: deny
        text: A recruit of sixteen needs a parent's consent and cannot be sent to fight, and young offenders have their own courts. The law treats them as children even there.
      - kind: turn
        text: The trend is the other way. We have raised the age for smoking, for marrying and for leaving education, because we learnt that sixteen is too young.
    defence: The ages that we raised guard a teenager against lasting harm to herself. A ballot carries no such danger, so it belongs with the things that we allow.
    question: Why can someone consent to surgery but not choose a councillor?
  - id: engaged
    side: for
    label: a voice for young campaigners
    claim: Teenagers are already politically active and deserve a real outlet.
    principle: adolescent-rights/second
    paraphrases:
      - Look at Greta Thunberg and the school strikes.
      - Gen Z is more informed than ever.
      - They march and campaign but can't vote.
    paths:
      - chain: votes at sixteen | - ease | young people's frustration | - erodes | faith in democracy
        because: a teenager who cares can act through the ballot box
        starts: topic
        ends: good
    impact: A young person who campaigns and is ignored concludes that democracy does not work. That belief can last much longer than two years.
    example: School pupils led the worldwide climate strikes.
    rebuttals:
      - kind: shrink
        text: The teenagers who march are a small and unusual group. A voting age has to be set for the whole year, most of whom did not.
      - kind: deny
        text: Caring strongly about one cause is different from weighing a whole programme for government. Those campaigners were heard without a ballot.
    defence: Most adults never march either, and we do not hold it against those who do. The young campaigners were praised and then ignored, because ignoring them cost nothing.
    question: What should a sixteen-year-old do when the petition and the march have changed nothing?
  - id: registration
    side: for
    label: reaching every background
    claim: Voting at sixteen would bring poorer young people into elections.
    paraphrases:
      - Schools can register everyone before they leave.
      - At eighteen only university students get signed up.
      - Kids whose parents never vote would be reached.
    paths:
      - chain: votes at sixteen | + allow | registration at school | - narrows | the class gap in voting
        because: nearly every teenager can still be found in a classroom
        starts: topic
        ends: bad
    impact: At eighteen a student is canvassed on campus, while an apprentice in a rented room is missed. School is the last place where both are within reach.
    rebuttals:
      - kind: deny
        text: Schools can put pupils on the register in advance without lowering the age. Many places already do.
      - kind: turn
        text: Teenagers at home vote when their parents take them. You would add a ballot to every keen, comfortable household and few to the rest.
    defence: A form for an election years away is soon out of date and forgotten. Going to vote with your classmates is what reaches a child whose parents never go.
    question: Where else will you ever find a whole generation in one place?
  - id: maturity
    side: against
    label: maturity of judgement
    claim: Most sixteen-year-olds are not yet mature enough to choose a government.
    principle: adolescent-rights/first
    paraphrases:
      - Teenage brains are still developing.
      - Kids are impulsive and emotional.
      - They don't know enough about politics.
      - They would vote for a joke candidate.
    paths:
      - chain: votes at sixteen | + encourage | impulsive voting | - weakens | good government
        because: teenagers give more weight to quick rewards than to distant costs
        starts: topic
        ends: good
      - chain: votes at sixteen | + reward | simple slogans | - cheapen | political debate
        because: parties pitch their message at the least experienced voters
        starts: topic
        ends: good
    impact: A vote is power over other people, and everyone has to live under the result.
    rebuttals:
      - kind: deny
        text: Teenagers are impulsive under pressure, but by sixteen they handle calm decisions much as adults do. A ballot is a calm decision.
      - kind: shrink
        text: Plenty of adults vote on a whim, and democracy survives. The teenagers who care least will simply stay at home.
    defence: Campaigns are anything but calm. They are built to stir fear and belonging, which pull hardest at that age.
    question: Would you be content to be tried by a jury of sixteen-year-olds?
  - id: adulthood
    side: against
    label: the age of adulthood
    claim: Voting belongs with the other rights that come with adulthood at eighteen.
    paraphrases:
      - They can't drink, gamble or sign a contract.
      - Sixteen-year-olds are legally children.
      - If sixteen then why not fourteen?
      - You have to draw the line somewhere.
    paths:
      - chain: votes at sixteen | - blur | the boundary of childhood | + underpins | child protection
        because: a voter is hard to treat as a minor elsewhere
        starts: topic
        ends: good
      - chain: votes at sixteen | + create | power without responsibility | - weakens | good government
        because: a pupil could vote for a war without being sent to it
        starts: topic
        ends: good
    impact: If we declare them adults at the ballot box, it gets harder to insist that they are children in a courtroom or a betting shop.
    rebuttals:
      - kind: deny
        text: There is no single age of adulthood. Work, driving and criminal responsibility all begin at different times, each for its own reason.
      - kind: turn
        text: Limits on drink and gambling exist to protect the young from harm. A vote does them no harm, and gives them a way to protect themselves.
    defence: Those limits all rest on one view, that judgement is still forming. You cannot hold it for a loan and drop it for a government.
    question: Why should someone help choose the laws on contracts while being too young to sign one?
  - id: influence
    side: against
    label: pressure from others
    claim: Teenagers' votes would be too easily steered by those around them.
    principle: adolescent-rights/first
    paraphrases:
      - They'll just vote the way their parents do.
      - Teachers could push their politics on students.
      - Kids believe whatever influencers tell them.
      - Peer pressure would decide their vote.
    paths:
      - chain: votes at sixteen | + invite | pressure on children | - undermines | free elections
        because: parents and teachers hold power over a pupil's daily life
        starts: topic
        ends: good
      - chain: votes at sixteen | + multiply | parents' voting power | - undermines | political equality
        because: a dependent child tends to follow the household's choice
        starts: topic
        ends: good
    impact: A ballot meant for the young person becomes a second one for whoever pays for their food or marks their work.
    rebuttals:
      - kind: deny
        text: The ballot is secret, and teenagers are hardly famous for doing as their parents say.
      - kind: shrink
        text: Every voter is influenced by family, friends and the media. The same fear was once raised about wives voting as their husbands did.
    defence: An adult can walk away from those who lean on them. A pupil must sit in that classroom and go home to that table.
    question: How independent is a voter who needs permission to go to a political meeting?
  - id: experience
    side: against
    label: life experience
    claim: Sixteen-year-olds lack the experience of adult life that voting calls for.
    paraphrases:
      - They have never paid rent or bills.
      - Most still live with their parents.
      - School kids don't know how the real world works.
      - They would vote for free stuff they don't pay for.
    paths:
      - chain: votes at sixteen | + reward | unrealistic promises | - strain | public finances
        because: few school pupils have had to balance a household budget
        starts: topic
        ends: good
      - chain: votes at sixteen | + encourage | giveaways to students | + add to | public debt
        because: the new voters receive services and seldom see a tax bill
        starts: topic
        ends: bad
    impact: Elections are mostly about who pays for what, and a promise always looks good until you have met the bill.
    rebuttals:
      - kind: deny
        text: Sixteen-year-olds have experience that older voters lack. They know today's schools and buses first-hand, and some care for a sick parent.
      - kind: shrink
        text: Many voters of twenty have never paid rent either. Nobody proposes to take their ballots away.
    defence: Knowing a service as a user is half the picture. Adults at least bear legal responsibility for their own keep, however they meet it.
    question: How do you weigh a tax rise if you have never had to live on a wage?
  - id: apathy
    side: against
    label: low youth turnout
    claim: Most sixteen-year-olds would not use the vote.
    paraphrases:
      - Teenagers aren't interested in politics.
      - Young adults already have the worst turnout.
      - Hardly any kids are asking for this.
      - We should get eighteen-year-olds voting first.
    paths:
      - chain: votes at sixteen | - lower | overall turnout | + underpins | democratic legitimacy
        because: the register grows by a group that seldom follows politics
        starts: topic
        ends: good
      - chain: votes at sixteen | + risk | an early habit of abstaining | - weakens | democracy
        because: a first election arrives before most people care about it
        starts: topic
        ends: good
    impact: Politicians get to say that they have done something for the young, while the reasons for staying away go untouched.
    rebuttals:
      - kind: deny
        text: Where sixteen-year-olds have the vote, they have often used it more than people in their early twenties. Interest follows the chance to take part.
      - kind: outweigh
        text: A right does not depend on how many use it. The teenager who cares should not be barred because her classmates do not.
    defence: Beating the age group that votes least is a low bar. Excitement over one big referendum tells us little about ordinary elections.
    question: If young adults mostly ignore local elections, why would their younger siblings turn up?
  - id: partisan
    side: against
    label: party advantage
    claim: Lowering the voting age is a way for parties to tilt elections.
    paraphrases:
      - It's just a grab for left-wing votes.
      - Politicians only want it because teens would back them.
      - This is rigging the electorate.
      - Whoever proposes it expects to gain seats.
    paths:
      - chain: votes at sixteen | + fuel | suspicion of rigging | - erodes | public trust
        because: the parties pressing for change expect to win the new voters
        starts: topic
        ends: good
      - chain: votes at sixteen | + invite | tit-for-tat rule changes | - undermine | fair elections
        because: the losing party will want to reshape the electorate in turn
        starts: topic
        ends: good
    impact: Once one government redraws the electorate to suit itself, the next will feel free to do the same.
    rebuttals:
      - kind: deny
        text: Young voters are nobody's property. They have swung to the left in some countries and to the right in others.
      - kind: turn
        text: Keeping people off the register because of how they might vote is the real rigging. Every extension of the vote was called a party trick.
    defence: The calculation may turn out wrong and still be the motive. Rules about who votes need agreement across parties if losers are to accept results.
    question: Would its backers still want this if teenagers favoured their rivals?
  - id: classrooms
    side: against
    label: campaigning in schools
    claim: Votes at sixteen would bring party politics into the classroom.
    paraphrases:
      - Teachers will push their own views.
      - Parties would campaign at the school gates.
      - Schools should stay neutral.
    paths:
      - chain: votes at sixteen | + invite | campaigning in schools | - erodes | trust in teachers
        because: a classroom becomes a captive audience of voters
        starts: topic
        ends: good
    impact: Every history lesson will be searched for bias by an angry parent or candidate. Cautious teachers will stop discussing anything that matters.
    rebuttals:
      - kind: deny
        text: Teachers are already bound to be impartial, and already teach some pupils who can vote. Scottish schools have managed it for years.
      - kind: turn
        text: A school hustings, with every party present, is the fairest introduction to politics that anyone gets. Otherwise it comes from a phone.
    defence: Today a few final-year pupils can vote. Make it whole year groups and the parties have a real prize, and a reason to fight over the syllabus.
    question: Should the person who marks your coursework also be explaining your ballot paper?
  - id: online
    side: against
    label: targeting children online
    claim: Young voters would be easy targets for manipulation online.
    principle: adolescent-rights/first
    paraphrases:
      - They get their news from TikTok.
      - Influencers like Andrew Tate would swing their votes.
      - Algorithms feed teenagers fake news and extremism.
    paths:
      - chain: votes at sixteen | + attract | political targeting of children | + spreads | misinformation
        because: campaigns gain a reason to buy their way into teenagers' feeds
        starts: topic
        ends: bad
    impact: We are trying to protect children from what those feeds do to them. This would give every party and foreign troll a motive to push harder.
    rebuttals:
      - kind: deny
        text: Older voters share false stories at least as readily as the young. Teenagers are the only ones still being taught to check a source.
      - kind: outweigh
        text: Misleading adverts call for rules on adverts. We do not take the vote from any other group because someone might lie to it.
    defence: An adult has years of other experience to set against a clip. For many teenagers the feed is the only politics that they have ever seen.
    question: Do you want party strategists studying how to get inside a child's phone?
  - id: childhood
    side: against
    label: time to be a child
    claim: Sixteen-year-olds should be spared the burden of electoral politics.
    principle: adolescent-rights/first
    paraphrases:
      - Let kids be kids.
      - They have enough stress with exams.
      - Why rush them into adult arguments?
    paths:
      - chain: votes at sixteen | + add | pressure to take sides | - strains | teenage friendships
        because: every pupil is expected to declare for a party
        starts: topic
        ends: good
    impact: Those are the years for trying out opinions and dropping them without cost. There is a whole life afterwards for belonging to a camp.
    rebuttals:
      - kind: deny
        text: Teenagers already worry about the climate, rents and war. Being unable to do anything about them is the stressful part.
      - kind: shrink
        text: Voting takes a few minutes every few years, in secret. Anyone who finds it a burden can stay at home.
    defence: The cross takes a minute, but the campaign lasts for months, often in exam season. And nothing stays secret in a school.
    question: What is lost by letting someone finish school before the parties come for her?
  - id: no-end
    side: against
    label: no stopping point
    claim: The arguments for voting at sixteen would apply equally to younger children.
    paraphrases:
      - Why not fourteen or twelve?
      - Ten-year-olds are affected by the future too.
      - Any age is arbitrary so keep the one we have.
    paths:
      - chain: votes at sixteen | + invite | demands for younger voters | - unsettle | the electoral system
        because: a bright child of fourteen can make all the same claims
        starts: topic
        ends: good
    impact: Eighteen has a reason behind it, which is that you then answer for yourself. Leave that and the age is whatever suits the government of the day.
    rebuttals:
      - kind: deny
        text: Sixteen has its own reasons, since that is when work and adult reasoning begin. Austria moved there years ago and has gone no lower.
      - kind: shrink
        text: The same warning was given when the age came down from twenty-one. Needing a line somewhere does not show that it is now in the right place.
    defence: When it came down from twenty-one, the age of adulthood came down with it. You are cutting the vote loose from adulthood, and nothing else holds it.
    question: What would you say to a well-informed fifteen-year-old who makes your own speech back to you?
  - id: scotland
    side: for
    answer_only: true
    label: Scotland and Austria
    claim: Voting at sixteen already works in other places.
    paraphrases:
      - Scotland did it in the independence referendum.
      - Austria has had it since 2007.
      - Sixteen-year-olds turned out more than people in their early twenties.
    rebuttals:
      - text: Scotland's referendum excited everybody, and the young still voted less than their elders. In Wales most of them stayed away, and nobody has shown that any of these places is better governed.
  - id: ignorant-adults
    side: for
    answer_only: true
    label: uninformed adults
    claim: Adults face no test of knowledge or maturity before voting.
    paraphrases:
      - Plenty of grown-ups are clueless about politics.
      - I know more than my uncle does.
      - We don't take the vote from people with dementia.
    rebuttals:
      - text: We use an age precisely so that nobody has to pass a test. Some adults vote carelessly, and that is no reason to add a group that has had even less time to learn.
  - id: suffrage
    side: for
    answer_only: true
    label: earlier fights for the vote
    claim: The arguments against young voters were once used against women.
    paraphrases:
      - They said wives would copy their husbands.
      - Every extension of the franchise was resisted.
      - People panicked when it dropped from twenty-one too.
    rebuttals:
      - text: Women were shut out for life because of who they were. An age limit applies to everyone equally, and everyone passes it by waiting.
  - id: own-minds
    side: for
    answer_only: true
    label: minds of their own
    claim: Teenagers would not simply copy their parents' votes.
    paraphrases:
      - Since when do teens do what they're told?
      - The ballot is secret.
      - Adults are influenced by family and media too.
    rebuttals:
      - text: Family is among the strongest guides to how a young person votes. An adult can walk away from the people leaning on her, while a sixteen-year-old depends on them for her bed and board.
  - id: different-ages
    side: for
    answer_only: true
    label: different ages for different things
    claim: Voting need not share an age limit with drinking or gambling.
    paraphrases:
      - There is no single age of adulthood.
      - Those limits protect your health.
      - A ballot can't damage your liver.
    rebuttals:
      - text: Those limits exist because we doubt a teenager's judgement about her own life. It is odd to doubt that and then trust the same judgement with everybody else's.
  - id: optional
    side: for
    answer_only: true
    label: a right for the willing
    claim: Low turnout is no reason to deny keen teenagers the vote.
    paraphrases:
      - Nobody is forced to vote.
      - Lots of adults don't bother either.
      - The ones who don't care will just stay at home.
    rebuttals:
      - text: The case for change was that it would revive democracy, and an unused vote revives nothing. We would be redrawing adulthood for a keen few who have only a short while to wait.
  - id: long-wait
    side: for
    answer_only: true
    label: the wait for a first election
    claim: A voting age of eighteen makes many wait into their twenties.
    paraphrases:
      - Elections only come every five years.
      - I missed the Brexit vote by a month.
      - If you're seventeen on polling day you wait until twenty-two.
    rebuttals:
      - text: Wherever the line is, someone misses it by a day. It evens out over a lifetime, and there are local elections in between.
  - id: teach-too
    side: for
    answer_only: true
    label: lessons alongside the vote
    claim: Better civic education would prepare sixteen-year-olds to vote.
    paraphrases:
      - We'd add compulsory politics classes.
      - Teach media literacy along with it.
      - Schools can make sure they are informed.
    rebuttals:
      - text: Then teach the lessons first and see whether they work. They would serve a voter of eighteen just as well, without the government writing the syllabus for its own electorate.
  - id: cold-cognition
    side: for
    answer_only: true
    label: calm decisions
    claim: The teenage brain is ready for slow decisions such as voting.
    paraphrases:
      - Cold cognition is mature by sixteen.
      - Voting isn't a heat of the moment choice.
      - If the brain develops until twenty-five, why allow eighteen?
    rebuttals:
      - text: Teenagers match adults on calm puzzles, and fall behind when feelings and friends are involved. An election campaign is built out of feelings and friends.
  - id: not-one-party
    side: for
    answer_only: true
    label: no party's property
    claim: Young voters would not hand elections to one party.
    paraphrases:
      - Teenagers don't all vote left.
      - They are only a few per cent of the electorate.
      - Parties would have to earn their support.
    rebuttals:
      - text: A small group that leans one way can settle a close seat. The parties' own strategists believe that it does, which is why support for the change follows who expects to gain.
  - id: carers
    side: for
    answer_only: true
    label: teenagers with adult lives
    claim: Many sixteen-year-olds already have real experience of life.
    paraphrases:
      - Some are young carers.
      - Some live alone or have children of their own.
      - They know poverty and public services first-hand.
    rebuttals:
      - text: Those teenagers deserve far more help, and they are exceptions whom we try to relieve of adult burdens. A rule for everyone has to fit the great majority, who live at home and are provided for.
  - id: more-democratic
    side: for
    answer_only: true
    label: a wider franchise
    claim: A democracy is more legitimate when more of its people can vote.
    paraphrases:
      - Voting is a human right.
      - More voices mean better representation.
      - The burden of proof is on those who exclude.
    rebuttals:
      - text: If a larger electorate were always better, we would enrol ten-year-olds. Everyone accepts some threshold, and legal adulthood is the one with a principle behind it.
  - id: brain
    side: against
    answer_only: true
    label: the developing brain
    claim: The brain is still developing at sixteen.
    paraphrases:
      - The prefrontal cortex isn't finished until twenty-five.
      - Teenagers are ruled by hormones.
      - Science shows that they take more risks.
    rebuttals:
      - text: What matures late is self-control in the heat of the moment. The slow reasoning used in voting is in place by sixteen, and your test would also exclude people of twenty-four.
  - id: cannot-drink
    side: against
    answer_only: true
    label: other age limits
    claim: People too young to drink or sign a contract are too young to vote.
    paraphrases:
      - They can't even buy a beer or get a tattoo.
      - Should they serve on juries too?
      - We try them as children in court.
    rebuttals:
      - text: Those limits protect a teenager from harming herself, or from deciding one person's fate. A vote is one voice among millions and is itself a protection, so it can come earlier.
  - id: few-pay
    side: against
    answer_only: true
    label: few young taxpayers
    claim: Paying tax gives sixteen-year-olds no claim to the vote.
    paraphrases:
      - Hardly any earn enough for income tax.
      - A child buying sweets pays VAT.
      - Tourists pay tax and don't get to vote.
    rebuttals:
      - text: The law treats a sixteen-year-old as old enough to hold a job and be taxed on it, and sets her a lower minimum wage. She is a citizen living under those rules, which a tourist is not.
  - id: just-wait
    side: against
    answer_only: true
    label: only two years
    claim: Sixteen-year-olds lose little by waiting two years.
    paraphrases:
      - They'll get their turn.
      - It's not discrimination if everyone grows out of it.
      - What's the rush?
    rebuttals:
      - text: Elections do not arrive on your birthday, so two years often becomes five or six. Decisions about your training, your fees and your country are taken meanwhile, and some are never reopened.
  - id: other-voice
    side: against
    answer_only: true
    label: other ways to take part
    claim: Teenagers can be heard without having the vote.
    paraphrases:
      - There are youth parliaments and school councils.
      - They can protest or write to their MP.
      - Their parents vote with them in mind.
    rebuttals:
      - text: A youth parliament can be thanked and ignored, and it usually is. Politicians listen to those who can remove them, and no adult would swap her ballot for a consultation.
  - id: educate-first
    side: against
    answer_only: true
    label: education first
    claim: Schools should teach politics properly before the age is lowered.
    paraphrases:
      - Most teens can't name their MP.
      - They don't know how government works.
      - Fix civic education instead.
    rebuttals:
      - text: Those lessons have been promised for decades, and stay neglected because nothing depends on them. Give pupils a vote and schools have a deadline, while no adult is asked to pass the course.
  - id: world-norm
    side: against
    answer_only: true
    label: the usual age worldwide
    claim: Nearly every democracy sets the voting age at eighteen.
    paraphrases:
      - Only a handful of countries allow sixteen.
      - The UN defines under-eighteens as children.
      - Eighteen is the international standard for a reason.
    rebuttals:
      - text: Twenty-one was the standard once, until a few countries went first. Austria, Brazil and Scotland have tried sixteen, and none has found a reason to go back.
  - id: unpopular
    side: against
    answer_only: true
    label: public opposition
    claim: The public does not want the voting age lowered.
    paraphrases:
      - Polls show most people are against it.
      - Even many teenagers say they aren't ready.
      - Luxembourg rejected it in a referendum.
    rebuttals:
      - text: People who already have the vote have seldom been keen to share it. In Scotland support grew once people had seen teenagers use it, and those who feel unready can abstain.
  - id: extremes
    side: against
    answer_only: true
    label: the pull of the extremes
    claim: Teenagers would be drawn to extreme or joke candidates.
    paraphrases:
      - They would vote for a meme.
      - Look at young Germans backing the AfD.
      - Kids are idealistic and fall for populists.
    rebuttals:
      - text: Populists get most of their votes from the middle-aged, and nobody proposes to bar them. Austria's youngest voters match their choices to their views about as well as their elders do.
  - id: stand-for-office
    side: against
    answer_only: true
    label: standing for election
    claim: Anyone too young to hold office is too young to vote.
    paraphrases:
      - Would you want a sixteen-year-old MP?
      - Should a schoolkid be prime minister?
      - If they can't be candidates why are they voters?
    rebuttals:
      - text: Choosing a representative takes less than being one. Americans vote at eighteen and cannot be president until thirty-five, and nobody finds that absurd.
  - id: novelty
    side: against
    answer_only: true
    label: a passing novelty
    claim: Any rise in young people's turnout would soon wear off.
    paraphrases:
      - Scotland's referendum was a one-off.
      - In Wales most didn't even register.
      - Eighteen-year-olds barely vote as it is.
    rebuttals:
      - text: Scots who could first vote at sixteen went on turning out more in later elections. Eighteen is a bad moment to start, just as people leave home, and that is the reason to start sooner.
  - id: exceptional
    side: against
    answer_only: true
    label: the exceptional few
    claim: A few impressive teenagers do not represent their age group.
    paraphrases:
      - Not everyone is Greta Thunberg.
      - Debaters like you aren't typical.
      - Most of my class only care about games and gossip.
    rebuttals:
      - text: Most adults think about other things too, until an election comes. Ordinary sixteen-year-olds choose courses and jobs that shape their lives, and they can manage a ballot paper.
