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
    impact: A player who leaves too soon and is cut a year later has neither a sporting career nor a degree.
    rebuttals:
      - kind: shrink
        text: Very few athletes are good enough to leave early, and no college wage will match what those few are offered.
      - kind: turn
        text: Pay sends athletes from one college to another after the best offer. They lose credits with each move, and graduate later or never.
    defence: The superstar will go anyway. Pay keeps the borderline player, who is the one most likely to need that degree.
    question: If your family were behind on the rent, would you stay another year unpaid?
  - id: scholarships
    side: against
    label: scholarships as payment
    claim: College athletes are already well rewarded through scholarships.
    paraphrases:
      - They get a free education.
      - Tuition, room and board are payment enough.
      - Other students graduate deep in debt while athletes get a full ride.
      - They receive elite coaching, tutors and exposure for nothing.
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
    impact: Students and graduates cheer because the team is made up of people like them. Hired strangers cannot hold a campus together in that way.
    rebuttals:
      - kind: deny
        text: Fans do not need players to be unpaid. The Olympics dropped amateurism, and people care about them as much as ever.
      - kind: shrink
        text: There is little amateur spirit left to lose in a business of television deals and sponsored stadiums. It is only ever invoked against the players.
    defence: The Olympics have the best athletes in the world to offer. College sport has only its bond with the campus, and without that it is a second-rate league.
    question: Why should students feel that a team is theirs when its players are hired by the season?
