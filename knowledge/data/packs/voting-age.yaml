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
        because: the ability to weigh a calm choice matures by the mid-teens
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
    impact: Those who already own homes keep outvoting those who will need one, and the gap grows as the country ages.
    rebuttals:
      - kind: deny
        text: Older voters do not think only of themselves. They have grandchildren, and they disagree with each other as much as anyone does.
      - kind: shrink
        text: The old dominate because young adults stay at home on polling day. Adding two year groups barely moves that balance.
    defence: People can love their grandchildren and still not know what they need. Goodwill has never been a substitute for a vote.
    question: If others can be trusted to vote for your interests, why does anybody need a ballot?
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
    impact: Once one government redraws the electorate to suit itself, the next will feel free to do the same.
    rebuttals:
      - kind: deny
        text: Young voters are nobody's property. They have swung to the left in some countries and to the right in others.
      - kind: turn
        text: Keeping people off the register because of how they might vote is the real rigging. Every extension of the vote was called a party trick.
    defence: The calculation may turn out wrong and still be the motive. Rules about who votes need agreement across parties if losers are to accept results.
    question: Would its backers still want this if teenagers favoured their rivals?
