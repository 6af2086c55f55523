format: 1
id: college-athletes
motion: We should pay college athletes
topic_side: for
same: [College athletes should be paid, Student athletes should be paid, Universities should pay their athletes, Colleges should pay student athletes a salary, NCAA athletes should be paid, College athletes deserve to be paid, We support paying college athletes, We should pay university athletes, We should end amateurism in college sport, Paying college athletes does more good than harm]
opposite: [We oppose paying college athletes, College athletes should remain amateurs, Paying college athletes does more harm than good, We should ban paying college athletes]
author: model-written
points:
  - id: fair-share
    side: for
    label: a fair share
    claim: College athletes deserve a share of the money that they generate.
    principle: workers-rights/first
    paraphrases:
      - Universities and the NCAA make billions off these players.
      - Coaches earn millions while the team gets nothing.
      - Unpaid labour in a huge industry is exploitation.
      - Fans buy tickets and jerseys because of the kids on the field.
    paths:
      - chain: paying college athletes | - curbs | exploitation
        because: television money reaches the people whom viewers tune in to watch
        starts: topic
        ends: bad
      - chain: paying college athletes | - reins in | lavish spending on coaches | + wastes | the players' earnings
        because: colleges could compete for recruits by rewarding them directly
        starts: topic
        ends: bad
    impact: Most of these players will never turn professional. The few years in which their talent is worth a fortune are the years they spend at college.
    example: In many American states the best-paid public employee is a college football or basketball coach.
    rebuttals:
      - kind: shrink
        text: Only football and basketball at a few big universities generate that money. Most college athletes cost far more than they bring in.
      - kind: deny
        text: Fans pay to see the university's colours, whoever wears them. Put the same players in a minor league and the stands would be empty.
    defence: If the players added nothing, colleges would not fight so hard to recruit them. A department that pays its coach a fortune can afford to pay its team.
    question: Why may the coach earn a fortune from a game and the players not earn a wage?
  - id: full-time
    side: for
    label: a full-time job
    claim: College athletes work the hours of a full-time job.
    principle: workers-rights/first
    paraphrases:
      - Training and travel take up their entire week.
      - They are employees in everything but name.
      - The student who works in the library gets a wage, so why not them?
      - Coaches control their schedule from dawn until night.
    paths:
      - chain: paying college athletes | + rewards | long hours of training | + produce | great sport
        because: a wage treats practice and travel as the work that they are
        starts: topic
        ends: good
    impact: They take orders, work weekends and can be cut for poor performance. They have every burden of a job, and they are owed its rewards.
    rebuttals:
      - kind: deny
        text: Long hours do not turn a pursuit into a job. Student musicians and actors rehearse just as hard, because they chose to and love it.
      - kind: turn
        text: If sport is swallowing their week, cut the hours. A wage gives the coach the right to demand even more of them.
    defence: The drama society does not sell its shows to a television network, or move its members' classes to suit the broadcast.
    question: Why is selling drinks at the game a job when playing in it is not?
  - id: injury
    side: for
    label: the risk of injury
    claim: College athletes deserve pay for risking serious injury.
    paraphrases:
      - They put their bodies on the line every week.
      - One torn ligament can end a career before it earns anything.
      - Players leave with concussions and medical bills.
      - If they get hurt they never see a professional contract.
    paths:
      - chain: paying college athletes | + builds | personal savings | + provide | financial security
        because: players earn something before a bad tackle can end their careers
        starts: topic
        ends: good
      - chain: paying college athletes | + funds | long-term care | - eases | chronic pain
        because: damaged joints need treatment long after a scholarship ends
        starts: topic
        ends: bad
    impact: The university keeps the takings from the game. The player keeps the damaged knee for life.
    rebuttals:
      - kind: deny
        text: The answer to injury is lasting medical cover and a guaranteed scholarship. A wage goes mostly to the stars, whoever gets hurt.
      - kind: turn
        text: Pay gives an injured athlete a reason to hide it. A student whose family depends on the cheque will play through a concussion.
    defence: Insurance pays the surgeon, but it does not pay for the risk taken or the career lost. Other dangerous work comes with both cover and wages.
    question: What does a player who is badly hurt in the final season have to show for it?
  - id: hardship
    side: for
    label: athletes in hardship
    claim: Many college athletes struggle to cover basic living costs.
    principle: the-vulnerable/first
    paraphrases:
      - Scholarships don't pay for everything.
      - They have no time for a part-time job.
      - Players from poor families need to send money home.
      - Some stars can't afford groceries.
    paths:
      - chain: paying college athletes | - relieves | financial hardship | - harms | academic performance
        because: a wage replaces the evening job that training rules out
        starts: topic
        ends: good
      - chain: paying college athletes | - reduces | borrowing | + leads to | lasting debt
        because: a scholarship does not cover emergencies or a family's rent
        starts: topic
        ends: bad
    impact: A wealthy teammate can ring home for help. A poor one can fill a stadium and still lack the fare to visit a sick parent.
    rebuttals:
      - kind: deny
        text: Hardship calls for grants based on need, open to any student. Wages would follow talent, and miss the poor athlete on the bench.
      - kind: shrink
        text: Athletes at big programmes already get housing, meals and living allowances. They are far from the worst-off students on campus.
    defence: Many athletes have only a partial scholarship, or none. Other students can work to fill the gap, and the training schedule takes that option away.
    question: When in an athlete's week would you fit a part-time job?
  - id: secret-payments
    side: for
    label: under-the-table payments
    claim: Paying athletes openly would reduce corruption in college sport.
    principle: black-market/second
    paraphrases:
      - Boosters are already slipping recruits cash.
      - Legal salaries would end the bribery scandals.
      - Sham sponsorships are just wages in disguise.
      - Bring the money above board where it can be regulated.
    paths:
      - chain: paying college athletes | - displaces | secret payments | + breed | corruption
        because: a recruit with a lawful contract has no need of envelopes
        starts: topic
        ends: bad
      - chain: paying college athletes | - weakens | the lure of bribes | - threatens | honest results
        because: a player with a salary has something to lose
        starts: topic
        ends: good
    impact: A teenager paid in secret has no contract to enforce, and is at the mercy of whichever fixer knows about it.
    example: Southern Methodist University lost a whole football season for secretly paying its players.
    rebuttals:
      - kind: deny
        text: Open pay will not end secret payments. Whatever the official rate, a booster who wants the best recruit will offer more on top.
      - kind: outweigh
        text: A few recruiting scandals are a small problem beside turning every campus team into a business with a payroll.
    defence: Bribes thrive on the gap between what a player is worth and what may be paid. Narrow that gap and few will risk a real salary for an envelope.
    question: When has a ban on pay ever kept money out of recruiting?
  - id: stay-in-college
    side: for
    label: finishing a degree
    claim: Pay would keep talented athletes in college long enough to graduate.
    paraphrases:
      - Stars leave early for the draft because they need the money.
      - A salary would mean fewer one-and-done players.
      - Nobody should have to choose between a diploma and an income.
      - They would stay in school rather than go pro too soon.
    paths:
      - chain: paying college athletes | - discourages | dropping out | - damages | career prospects
        because: players can support their families without turning professional early
        starts: topic
        ends: good
      - chain: paying college athletes | + keeps | star players on campus | + attract | loyal crowds
        because: another year of study no longer means another year unpaid
        starts: topic
        ends: good
    impact: A player who leaves too soon and is cut a year later has neither a sporting career nor a degree.
    rebuttals:
      - kind: shrink
        text: Very few athletes are good enough to leave early, and no college wage will match what those few are offered.
      - kind: turn
        text: Pay sends athletes from one college to another after the best offer. They lose credits with each move, and graduate later or never.
    defence: The superstar will go anyway. Pay keeps the borderline player, who is the one most likely to need that degree.
    question: If your family were behind on the rent, would you stay another year unpaid?
  - id: cartel
    side: for
    label: the agreement to cap pay
    claim: Colleges act as a cartel when they agree not to pay athletes.
    principle: workers-rights/first
    paraphrases:
      - It's wage fixing and would be illegal anywhere else.
      - The NCAA is a monopoly.
      - Even the Supreme Court ruled against them in Alston.
    paths:
      - chain: paying college athletes | - breaks up | a wage cartel | - suppresses | fair earnings
        because: each college has to bid for the talent that it wants
        starts: topic
        ends: good
    impact: A young footballer has no other road to the professional game. Every employer on that road has agreed to offer him the same terms.
    example: The US Supreme Court ruled unanimously against the NCAA's limits on education-related benefits.
    rebuttals:
      - kind: deny
        text: Every league agrees limits on spending, because teams need opponents who can keep up. A rule against wages is part of the game that colleges offer.
      - kind: shrink
        text: Colleges compete fiercely for athletes with scholarships, coaching and playing time. A good recruit has dozens of offers to choose from.
    defence: Professional limits are bargained with the players. These were written by the people who keep the savings.
    question: In what other trade may all the employers meet and agree to pay nothing?
  - id: short-window
    side: for
    label: their only earning years
    claim: College is the only time when most athletes can earn from their talent.
    paraphrases:
      - Hardly any of them go pro.
      - Their peak years are spent playing for free.
      - For women in most sports there's no big league afterwards.
    paths:
      - chain: paying college athletes | + provides | a financial cushion | + eases | life after sport
        because: most players will never be offered a professional contract
        starts: topic
        ends: good
    impact: A player can fill a stadium at twenty and be worth nothing to the game two years later. Telling her to wait means telling her never.
    rebuttals:
      - kind: turn
        text: Because so few turn professional, the degree is the real prize. A wage tempts them to spend those years on the career that is about to end.
      - kind: shrink
        text: The athletes with no professional future are mostly the ones whom nobody pays to watch. Their wage would be too small to set them up.
    defence: Plenty of college heroes are adored by a whole state and never drafted. They can leave with a degree and savings together.
    question: When should a star who will never be drafted get paid?
  - id: racial-justice
    side: for
    label: who gains and who plays
    claim: Unpaid college sport moves wealth from poorer black athletes to people who are better off.
    principle: the-vulnerable/first
    paraphrases:
      - It's a racial justice issue.
      - Mostly black players make millions for mostly white coaches.
      - Kids from poor areas are subsidising the golf team.
    paths:
      - chain: paying college athletes | + builds | wealth in poorer families | - narrows | racial inequality
        because: many who play the profitable sports grew up with little
        starts: topic
        ends: bad
    impact: The sports that earn the money draw heavily on families who have been shut out of wealth. The rule takes from them at the one moment when they hold something valuable.
    rebuttals:
      - kind: turn
        text: Sports scholarships are a great ladder into college for poorer black students. Pay a few stars and there is less money for those places.
      - kind: shrink
        text: Wages would enrich a handful who were heading for professional fortunes anyway. Racial inequality would be just where it was.
    defence: The money now goes on coaches, buildings and sports played largely by the comfortable. There is plenty to redirect before one scholarship is touched.
    question: Why should a poor family's son pay for a rich family's place on the sailing team?
  - id: bargaining
    side: for
    label: rights as employees
    claim: Paid status would give college athletes the legal protections of workers.
    principle: workers-rights/first
    paraphrases:
      - As employees they could form a union.
      - They'd get contracts and workers' compensation.
      - Right now the coach controls everything and they have no say.
    paths:
      - chain: paying college athletes | + enables | collective bargaining | + secures | safe working conditions
        because: the law lets employees organise and negotiate together
        starts: topic
        ends: good
    impact: A teenager cannot refuse a dangerous drill when the coach holds her place at college. A union can refuse for her.
    rebuttals:
      - kind: turn
        text: An employee can be sacked for a bad season. A student on a guaranteed scholarship is safer than that.
      - kind: deny
        text: Colleges can be made to limit training and insure injuries without paying any wage. Protection does not need a payroll.
    defence: Protections that are handed down can be taken back. Professional players got theirs by bargaining, and can enforce them in court.
    question: Who speaks for the players when the rules on training and concussion are written?
  - id: scholarships
    side: against
    label: scholarships as payment
    claim: College athletes are already well rewarded through scholarships.
    paraphrases:
      - They get a free education.
      - Tuition, room and board are payment enough.
      - Other students graduate deep in debt while athletes get a full ride.
      - They receive elite coaching, tutors and exposure for nothing.
    paths:
      - chain: paying college athletes | - eats into | scholarship funds | + provide | debt-free degrees
        because: wages and free tuition come out of the same budget
        starts: topic
        ends: good
    impact: A degree without debt pays off for a whole working life. The classmates who borrow for theirs should not be asked to fund a salary on top.
    rebuttals:
      - kind: deny
        text: A scholarship is not a wage. It cannot be saved or sent home, and the training schedule often rules out the very courses worth taking.
      - kind: shrink
        text: Most college athletes get a partial scholarship or none. For the stars who get a full one, it is a sliver of what they bring in.
    defence: Nearly every athlete receives more in teaching, coaching and care than any professional team would offer them. That is why they compete so hard for the places.
    question: How many students with loans would turn down the deal that a scholarship athlete gets?
  - id: minor-sports
    side: against
    label: cuts to smaller sports
    claim: Paying athletes would force colleges to cut smaller sports.
    paraphrases:
      - Most athletic departments already lose money.
      - Football revenue is what keeps swimming and wrestling alive.
      - Schools can't afford salaries without dropping teams.
      - Olympic sports would be the first to go.
    paths:
      - chain: paying college athletes | - drains | sports budgets | + sustain | smaller teams
        because: wages take the surplus that football and basketball now share
        starts: topic
        ends: good
      - chain: paying college athletes | - squeezes out | swimming and track teams | + produce | Olympic champions
        because: colleges will protect the sports that sell tickets
        starts: topic
        ends: good
    impact: One quarterback's salary can cost a whole squad of runners their route to university.
    rebuttals:
      - kind: deny
        text: Smaller sports need not be cut. Departments look poor because they spend whatever they earn on coaches and lavish buildings, and wages can come out of that.
      - kind: outweigh
        text: A swimming team is worth having, but a footballer from a poor home should not have to work unpaid to fund it.
    defence: A college chasing titles will not sack its star coach to save the gymnasts. When money is short, the quiet teams are the ones that go.
    question: Which teams would you close to meet the wage bill?
  - id: rich-colleges
    side: against
    label: bidding wars
    claim: Pay would let the richest colleges buy all the best players.
    paraphrases:
      - Small schools could never compete for recruits.
      - Talent would just go to the highest bidder.
      - The same few programmes would win every year.
      - Underdogs would lose their stars to wealthy rivals each season.
    paths:
      - chain: paying college athletes | + sparks | bidding wars | - destroy | competitive balance
        because: recruits choose whichever campus offers the biggest cheque
        starts: topic
        ends: good
      - chain: paying college athletes | - weakens | small colleges' teams | + inspire | local pride
        because: any player who shines is bought by a wealthier rival
        starts: topic
        ends: good
    impact: A small college that develops a great player will lose them within a year, and its fans lose the hope of an upset.
    rebuttals:
      - kind: shrink
        text: The richest colleges already get the best recruits, by spending on famous coaches and facilities. Pay changes only who receives the money.
      - kind: turn
        text: Pay gives a smaller college a way to compete. It cannot buy a century of prestige, but it can outbid a giant for someone who would sit on the giant's bench.
    defence: A fine gym cannot be doubled overnight to poach one player, and a salary can. Cash lets the rich fix every recruiting mistake at a poor rival's expense.
    question: How does a small college keep its best player when a giant offers ten times as much?
  - id: students-first
    side: against
    label: education first
    claim: A salary would make athletes put sport ahead of their studies.
    paraphrases:
      - They are students first, not employees.
      - Universities exist to educate people.
      - Paid players would stop bothering with class.
      - Money would distract them from getting a degree.
    paths:
      - chain: paying college athletes | + increases | pressure to perform | - crowds out | study
        because: a coach who controls wages can demand ever more training
        starts: topic
        ends: good
      - chain: paying college athletes | - lowers | graduation rates | + underpin | players' career prospects
        because: a missed lecture costs nothing while a missed practice costs wages
        starts: topic
        ends: good
    impact: Almost all of them will have to live on their education, long after the last sporting pay cheque is spent.
    rebuttals:
      - kind: deny
        text: Earning money does not stop anyone being a student. Campus workers and teaching assistants are paid, and athletes can be required to pass their courses too.
      - kind: shrink
        text: Sport was put ahead of study when colleges began flying teams across the country on weeknights for television. A wage adds nothing to those hours.
    defence: A library job never asks you to miss an exam. When the salary depends on Saturday's game, the essay will always lose.
    question: If a paid player has a lab and a practice at the same hour, which one wins?
  - id: unequal-pay
    side: against
    label: unequal pay
    claim: Pay would go to a few male stars and leave other athletes behind.
    paraphrases:
      - Women's teams would get almost nothing.
      - There is no fair way to decide who earns what.
      - It would clash with Title IX.
      - Different salaries would cause jealousy in the locker room.
    paths:
      - chain: paying college athletes | + creates | pay gaps | - undermine | equal opportunity
        because: money follows the two men's sports with big television deals
        starts: topic
        ends: good
      - chain: paying college athletes | + breeds | locker-room resentment | - damages | team spirit
        because: one star earns a fortune while his teammates get scraps
        starts: topic
        ends: good
    impact: A woman who trains just as hard for the same university would be told, by that university, that her effort is worth a fraction as much.
    rebuttals:
      - kind: deny
        text: Pay does not have to go only to stars. Colleges can set a basic wage for every athlete, women and men alike.
      - kind: outweigh
        text: Paying nobody is a poor kind of equality. It does nothing for the rower, and leaves the money with coaches and administrators.
    defence: Equal wages for all would be unaffordable, and would not satisfy the stars. Any college that wants to win will put its money where the television audience is.
    question: Would you pay the women's volleyball captain the same as the quarterback?
  - id: amateur-spirit
    side: against
    label: the amateur spirit
    claim: Paying players would destroy the amateur spirit that makes college sport special.
    principle: art-and-commerce/second
    paraphrases:
      - They should play for the love of the game.
      - It would become just another minor league.
      - Fans want classmates, not mercenaries.
      - School pride and loyalty would be replaced by contracts.
    paths:
      - chain: paying college athletes | - weakens | team loyalty | + sustains | campus community
        because: players treat each season as a contract to be renegotiated
        starts: topic
        ends: good
      - chain: paying college athletes | - alienates | fans and former students | + fund | college sport
        because: a hired squad no longer feels like part of the student body
        starts: topic
        ends: good
    impact: Students and graduates cheer because the team is made up of people like them. Hired strangers cannot hold a campus together in that way.
    rebuttals:
      - kind: deny
        text: Fans do not need players to be unpaid. The Olympics dropped amateurism, and people care about them as much as ever.
      - kind: shrink
        text: There is little amateur spirit left to lose in a business of television deals and sponsored stadiums. It is only ever invoked against the players.
    defence: The Olympics have the best athletes in the world to offer. College sport has only its bond with the campus, and without that it is a second-rate league.
    question: Why should students feel that a team is theirs when its players are hired by the season?
  - id: tuition
    side: against
    label: the bill for other students
    claim: Ordinary students would end up paying the athletes' wages.
    paraphrases:
      - Tuition and fees would go up.
      - Most athletic departments already lose money.
      - It takes funding from teaching and research.
    paths:
      - chain: paying college athletes | + drives up | student fees | + add to | student debt
        because: most sports departments already spend more than they earn
        starts: topic
        ends: bad
    impact: A nursing student working night shifts would borrow more so that a classmate with free tuition could have a salary.
    rebuttals:
      - kind: deny
        text: Sports departments show losses because they spend whatever comes in on coaches and buildings. Wages can come out of that, with fees untouched.
      - kind: shrink
        text: Colleges with no television money would pay their athletes little. The large wages would be where the large income is.
    defence: No college will cut its coach or its stadium while its rivals keep theirs. It will add the wages on top and send students the bill.
    question: Why should a student in debt pay the quarterback's salary?
  - id: sackable
    side: against
    label: the risks of employment
    claim: Athletes would be worse off as employees than as students.
    paraphrases:
      - If you're paid you can be fired.
      - Their scholarships could get taxed.
      - One bad season and they'd be cut like a pro.
    paths:
      - chain: paying college athletes | + invites | dismissals for poor form | - cut short | players' education
        because: a college that pays wages expects results in return
        starts: topic
        ends: good
    impact: The star will always be wanted. It is the reserve with a bad knee who loses his job, his room and his degree on one afternoon.
    rebuttals:
      - kind: deny
        text: Coaches already push unwanted athletes off the team. A contract would give the player something to enforce.
      - kind: outweigh
        text: Every worker pays tax and risks the sack. None of them would give up their wages to avoid it.
    defence: A scholarship can be guaranteed because it is a place to study. Make it payment for performance and it will last as long as the performance does.
    question: What happens to a player's degree when his employer lets him go?
  - id: transfers
    side: against
    label: constant transfers
    claim: Pay keeps athletes moving from college to college in search of better offers.
    paraphrases:
      - The transfer portal is already chaos.
      - It's free agency every single season.
      - Players jump ship for cash and lose their credits.
    paths:
      - chain: paying college athletes | + encourages | yearly transfers | - disrupt | players' education
        because: a rival can always offer more after one good season
        starts: topic
        ends: good
    impact: Each move loses course credits, tutors and friends. A player can attend three colleges and graduate from none.
    rebuttals:
      - kind: turn
        text: Proper pay comes with a contract for several years. It is the lack of contracts that lets athletes leave every spring.
      - kind: outweigh
        text: Coaches leave for more money whenever they like, and other students transfer freely. An athlete is entitled to a better offer too.
    defence: No court will make a student stay at a college that he wants to leave. So the richer team will simply buy out the contract.
    question: How does anyone finish a degree while changing college every year?
  - id: young-targets
    side: against
    label: agents and teenagers
    claim: Large payments would expose teenage athletes to people who prey on them.
    paraphrases:
      - Eighteen-year-olds can't handle that kind of money.
      - Agents will be circling high school kids.
      - They'll blow it all or sign terrible contracts.
    paths:
      - chain: paying college athletes | + attracts | predatory agents | + cause | financial ruin
        because: a teenager with a large cheque has never read a contract
        starts: topic
        ends: bad
    impact: The chase begins years before college. Children sign away future earnings, and most never get the career that was meant to repay it.
    rebuttals:
      - kind: outweigh
        text: College athletes are adults who can enlist or take out a student loan. We do not protect anyone else's wages by keeping them.
      - kind: turn
        text: Shady agents thrive on athletes who are broke and must deal in secret. Open pay brings licensed advisers and written terms.
    defence: Professionals have unions and lawyers, and many are fleeced anyway. A schoolboy has only the man who is taking a cut.
    question: Who protects a schoolchild from the agent at the kitchen table?
  - id: scholarship-short
    side: for
    answer_only: true
    label: what scholarships are worth
    claim: A scholarship is not fair payment for a college athlete.
    paraphrases:
      - You can't pay rent with tuition.
      - Most athletes don't even get a full ride.
      - It can be taken away and is a fraction of what they bring in.
    rebuttals:
      - text: A full scholarship covers tuition, housing and food, and for all but a few stars it is worth more than they bring in. Where it falls short, enlarge it and guarantee it.
  - id: sham-degrees
    side: for
    answer_only: true
    label: education in name only
    claim: Top college athletes are not getting a real education anyway.
    paraphrases:
      - North Carolina ran fake classes for years.
      - They're steered into easy majors and miss lectures for games.
      - Student-athlete is a term invented to dodge compensation claims.
    rebuttals:
      - text: If colleges are cheating athletes of an education, make them deliver it. A wage lets them say that the debt is settled and stop trying.
  - id: coaches
    side: for
    answer_only: true
    label: coaches' salaries
    claim: Colleges that pay coaches millions can afford to pay players.
    paraphrases:
      - The coach is the best paid public employee in the state.
      - They build locker rooms with waterfalls.
      - March Madness makes a billion so the money is there.
    rebuttals:
      - text: That is the spending of a few dozen famous programmes, and most colleges lose money on sport. If coaches and buildings cost too much, cap them and put the savings into scholarships.
  - id: nil-not-enough
    side: for
    answer_only: true
    label: the limits of endorsements
    claim: Endorsement deals are no substitute for pay from the college.
    paraphrases:
      - NIL only helps the famous few.
      - A lineman gets no sponsors.
      - Name and image money comes from outsiders while the school keeps the TV cash.
    rebuttals:
      - text: Endorsements go to the players whom the public pays to see, and cost other students nothing. The athlete with no sponsor already gets more in tuition and coaching than he earns the college.
  - id: salary-cap
    side: for
    answer_only: true
    label: a cap on pay
    claim: A capped share of revenue would keep athletes' pay fair and affordable.
    paraphrases:
      - Use a salary cap like the NFL.
      - Give every athlete the same stipend.
      - Men and women would get an equal base wage.
    rebuttals:
      - text: A cap or a flat rate is still colleges agreeing to underpay their stars, so it will be sued and dodged. Boosters will top it up, and poorer colleges will struggle to pay even the minimum.
  - id: trust-fund
    side: for
    answer_only: true
    label: pay held in trust
    claim: Athletes' pay could be held in trust until they graduate.
    paraphrases:
      - Tie the money to keeping their grades up.
      - They get it when they finish the degree.
      - Add financial literacy classes so it isn't wasted.
    rebuttals:
      - text: Money with strings does nothing for the player who is short today, and costs the college just as much. Tie it to grades and every tutor is under pressure to pass him.
  - id: student-jobs
    side: for
    answer_only: true
    label: other students' earnings
    claim: Other students are paid for their work, so athletes should be too.
    paraphrases:
      - The kid selling hot dogs at the game gets a wage.
      - A music scholar can take paid gigs.
      - Teaching assistants get salaries and are still students.
    rebuttals:
      - text: Colleges pay students for chores and teaching, but nobody is paid to be in the orchestra or the debating team. Sport is that kind of activity, and it already gets the best scholarships on campus.
  - id: already-uneven
    side: for
    answer_only: true
    label: an uneven field
    claim: The richest colleges already get the best athletes.
    paraphrases:
      - Alabama and Ohio State win every year anyway.
      - There is no competitive balance to protect.
      - They just recruit with facilities instead of cash.
    rebuttals:
      - text: Today a small college can still win a recruit with playing time or a good course. Neither will count against a salary several times larger, so a gap becomes a wall.
  - id: fans-stay
    side: for
    answer_only: true
    label: fans and paid players
    claim: Fans will keep watching when college athletes are paid.
    paraphrases:
      - The Olympics dropped amateurism and got bigger.
      - Ratings went up after NIL.
      - It's already a business and amateurism is a myth.
    rebuttals:
      - text: The Olympics has the best athletes in the world, and college sport does not. It outdraws the minor leagues because the players belong to the college, and hired squads will wear that bond away.
  - id: own-sport
    side: for
    answer_only: true
    label: subsidising other sports
    claim: Football and basketball players should not have to fund other sports.
    paraphrases:
      - If the college values rowing it can pay for it.
      - Why is it the quarterback's job to bankroll the swim team?
      - Cutting minor sports is a choice and a scare tactic.
    rebuttals:
      - text: Every college uses its popular subjects to support the small ones, and sport is the same. Take that surplus away and the money must come from students' fees, or the teams must close.
  - id: both-at-once
    side: for
    answer_only: true
    label: pay and study together
    claim: Being paid would not make athletes neglect their studies.
    paraphrases:
      - They already train forty hours a week.
      - Lots of students have jobs and still pass.
      - They'd still need the grades to be eligible.
    rebuttals:
      - text: A student in a café can drop a shift before an exam. A salaried athlete is at the college in order to play, and his employer also decides whether his grades will do.
  - id: merit-pay
    side: for
    answer_only: true
    label: stars earning more
    claim: It is fair for the athletes who bring in most to earn most.
    paraphrases:
      - Not every professor gets the same salary.
      - Unequal pay is better than no pay.
      - Women like Caitlin Clark would earn plenty too.
    rebuttals:
      - text: A college is bound to give its sons and daughters equal opportunity, whatever television prefers. A few famous women do not change where nearly all the market's money would go.
  - id: endorsements
    side: against
    answer_only: true
    label: earning from sponsors
    claim: College athletes can already earn from endorsements.
    paraphrases:
      - NIL deals solved this.
      - Stars make millions from sponsors and Instagram.
      - Let Nike pay them and not the university.
    rebuttals:
      - text: An endorsement is a second job, open mainly to the famous. It pays nothing for the games themselves, which are what the college sells to television.
  - id: volunteers
    side: against
    answer_only: true
    label: choosing to play
    claim: College athletes chose to play and knew the terms.
    paraphrases:
      - Nobody forces them to sign.
      - It's a privilege and an extracurricular.
      - If they want money they can go pro or play overseas.
    rebuttals:
      - text: The big American leagues will not take a player straight from school, and the colleges set their terms together. Accepting the only offer in town does not make it fair.
  - id: perks
    side: against
    answer_only: true
    label: coaching and exposure
    claim: College athletes get valuable training and exposure for free.
    paraphrases:
      - They have elite coaches, doctors and nutritionists.
      - It's like an internship for the NFL.
      - They get a national stage to audition on.
    rebuttals:
      - text: Professionals get coaches, doctors and television too, and are paid as well. Those things serve the team, and exposure is worthless to the great majority who are never drafted.
  - id: title-ix
    side: against
    answer_only: true
    label: equal treatment in law
    claim: Equality law would make paying athletes unaffordable.
    paraphrases:
      - Title IX means you'd have to pay everyone the same.
      - Colleges would be sued if men got more.
      - You can't pay football without paying women's volleyball.
    rebuttals:
      - text: Colleges said that equality law would ruin them when it first made them fund women's teams, and they managed. They can share a fixed pot fairly between men and women.
  - id: who-gets-what
    side: against
    answer_only: true
    label: deciding who gets paid
    claim: There is no workable way to decide what each athlete is paid.
    paraphrases:
      - Does the benchwarmer get the same as the quarterback?
      - What about Division III fencing?
      - Who sets the salaries across a thousand schools?
    rebuttals:
      - text: Colleges already decide who gets a full scholarship, a half or none, and what each coach is worth. Every employer solves this problem, and none solves it by paying nobody.
  - id: insurance
    side: against
    answer_only: true
    label: cover instead of wages
    claim: Better welfare would help college athletes more than wages.
    paraphrases:
      - Give them lifetime health insurance for injuries.
      - Guarantee scholarships for four years.
      - Cap practice hours and cover meals and travel home.
    rebuttals:
      - text: Medical cover and a secure place are the least that a college owes for the damage that it does. They repair the cost of the work and still leave the work unpaid.
  - id: the-badge
    side: against
    answer_only: true
    label: what fans pay for
    claim: The college's name earns the money, and the players do not.
    paraphrases:
      - Fans cheer for the jersey.
      - Put the same guys in a minor league and nobody watches.
      - The stadium is full whoever is on the roster.
    rebuttals:
      - text: If any players would do, coaches would not cross the country begging teenagers to sign. The badge and the talent earn the money together, so both should have a share.
  - id: other-students
    side: against
    answer_only: true
    label: fairness to classmates
    claim: Paying athletes is unfair to other hard-working students.
    paraphrases:
      - Why not pay the band or the debate team?
      - Med students work long hours too.
      - Universities are for education and not for running pro teams.
    rebuttals:
      - text: When a college sells its debates or its lectures to television for a fortune, it should pay those students too. It chose to run a sports business, and a business pays its staff.
  - id: reinvested
    side: against
    answer_only: true
    label: where the money goes
    claim: College sports revenue is put back into students rather than taken as profit.
    paraphrases:
      - Universities are non-profits.
      - There are no shareholders getting rich.
      - It pays for facilities and scholarships so nobody is exploited.
    rebuttals:
      - text: There is no profit because coaches and administrators are paid the surplus first. People are getting rich from college sport, and the players are the ones left out.
  - id: boosters-remain
    side: against
    answer_only: true
    label: cheating after pay
    claim: Paying athletes would not end under-the-table deals.
    paraphrases:
      - Boosters will always offer a bit more.
      - Any cap will be cheated.
      - More money just means more corruption.
    rebuttals:
      - text: Secret payments fill the gap between what a player is worth and what he may be given. Narrow that gap, and few will risk a good contract for an envelope.
  - id: accept-risk
    side: against
    answer_only: true
    label: the risks of sport
    claim: The risk of injury does not entitle an athlete to wages.
    paraphrases:
      - High school players get hurt too and we don't pay them.
      - They get top medical care for free.
      - Risk is part of any sport you love.
    rebuttals:
      - text: A weekend player takes risks for his own fun and can stop when it hurts. A college athlete takes them on a coach's orders for someone else's income, and the pain outlasts the free care.
  - id: separate-league
    side: against
    answer_only: true
    label: a separate professional league
    claim: Athletes who want wages should have a professional league outside college.
    paraphrases:
      - Let the NFL fund its own minor league.
      - Europe has club academies instead.
      - Baseball players can sign straight out of high school.
    rebuttals:
      - text: No college is offering to give up its stadium or its television deal to a minor league. While it keeps the business, it should pay the people who play in it.
