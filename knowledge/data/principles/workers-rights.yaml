format: 1
id: workers-rights
name: Workers and employers
first:
  text: When one side can lose a worker and the other can lose a home, a fair deal takes more than a signature.
  weighing:
    - A firm can spread a cost across all its customers. A worker has one body and one wage to absorb it with.
    - The best employers already treat people well. I am judging this by what the worst will be allowed to do.
  points:
    - id: bargaining-power
      stance: pro
      label: workers' bargaining power
      claim: It gives workers the power to demand better pay and conditions.
      paraphrases:
        - Employees get more leverage against their bosses.
        - It evens up the balance between labour and management.
        - With a basic income you can afford to quit a terrible job.
        - One driver can't take on Uber, but a union can.
      paths:
        - chain: '[SUBJECT] | + strengthens | bargaining power | + secures | decent wages'
          because: staff who can safely say no have to be listened to
          ends: good
      impact: An employer can wait months to fill a post, while a worker cannot wait a month to eat. Evening that up changes every working day.
      rebuttals:
        - kind: turn
          text: Bargaining power helps those who already have secure jobs. It makes employers slower to hire, and people outside pay for that.
        - kind: deny
          text: Workers get their real leverage from having skills that are hard to replace. Without those, pressing for more just gets them replaced.
      defence: Firms hire because they have customers to serve. Many could pay more out of profit, and will not until they have to.
      question: What can a worker do today when the boss simply says no?
    - id: no-real-choice
      label: take it or leave it
      claim: People who need the wage will accept terms that they would never freely choose.
      paraphrases:
        - The boss holds all the cards, so the contract is hardly voluntary.
        - You can't just quit when the rent is due.
        - Interns agree to work for nothing because a hundred others are queuing.
        - Warehouse staff sign away their right to sue, or they don't get hired.
      paths:
        - chain: '[SUBJECT] | - curbs | one-sided contracts | + enable | exploitation'
          because: the worst terms can no longer be made a condition of hiring
          ends: bad
        - chain: '[SUBJECT] | + spreads | one-sided contracts | + enable | exploitation'
          because: an employer can always wait longer than an applicant can
          ends: bad
      impact: Those with no savings and no second offer get the worst terms, and then they are told that they asked for them.
      rebuttals:
        - kind: turn
          text: If someone takes poor terms because they need the wage, that job was their best option. Removing it leaves them with the need and without the wage.
        - kind: deny
          text: Employers need workers as well, and losing one is expensive. A firm that offers bad terms keeps training people for its rivals.
      defence: Most of that work still needs doing, so the job stays and the terms improve. Being better than destitution is too low a bar for any contract.
      question: How long can a worker with no savings hold out, and how long can the company?
    - id: security
      label: a dependable living
      claim: Nobody can build a life on work that might vanish tomorrow.
      paraphrases:
        - Precarious jobs shift all the risk on to the worker.
        - People need steady hours and protection from being sacked on a whim.
        - A courier who falls ill earns nothing that week.
        - You can't arrange childcare or get a mortgage on a zero-hours contract.
      paths:
        - chain: '[SUBJECT] | + provides | job security | + supports | stable family life'
          because: a slow week no longer comes straight out of wages
          ends: good
        - chain: '[SUBJECT] | - erodes | job security | + supports | stable family life'
          because: firms can pass every slow week on to their staff
          ends: good
      impact: Rent is due every month whether or not there were shifts. People put off homes and children, and dare not complain about anything.
      rebuttals:
        - kind: deny
          text: Security comes from being able to find another job quickly. No contract protects you once the firm has run out of money.
        - kind: turn
          text: Make jobs hard to end and firms offer fewer permanent ones. Security for some is bought by keeping everyone else on short contracts.
      defence: Somebody has to carry the risk of a bad month. A firm has reserves and credit for that, and a household has the food budget.
      question: Why should the person with the least money carry the risk of the business?
    - id: worn-out
      label: health and hours
      claim: Left unchecked, employers will trade their workers' health for output.
      paraphrases:
        - Firms cut corners on safety and work people until they burn out.
        - Staff need rest and a life outside the job.
        - Pickers wreck their backs chasing the warehouse quota.
        - If the boss can email at midnight, the working day never ends.
      paths:
        - chain: '[SUBJECT] | - limits | overwork | + causes | injury and burnout'
          because: managers can no longer meet targets by squeezing people harder
          ends: bad
        - chain: '[SUBJECT] | + encourages | overwork | + causes | injury and burnout'
          because: pushing people harder is cheaper than hiring enough of them
          ends: bad
      impact: The firm can replace someone who is worn out. That person and their family live with the damage for decades.
      rebuttals:
        - kind: deny
          text: Exhausted and injured staff make mistakes, go off sick and leave. An employer has every selfish reason to keep them well.
        - kind: outweigh
          text: Some people choose hard or long work because it pays for something that they badly want. Being short of money ruins health too.
      defence: The output comes this quarter and the damage shows years later, on somebody else's books. Self-interest does not protect people who are easy to replace.
      question: What does it cost a firm to wear someone out, when there is a queue for the job?
    - id: race-to-bottom
      label: the race to the bottom
      claim: Without a common floor, firms compete by treating their workers worse.
      paraphrases:
        - Decent employers get undercut by the cowboys.
        - Once one company squeezes its staff, all its rivals have to follow.
        - A taxi firm that gives holiday pay can't match an app that gives none.
        - Clothing brands just move orders to whichever factory treats people worst.
      paths:
        - chain: '[SUBJECT] | - stops | undercutting | - drags down | working conditions'
          because: no firm can win business by shortchanging its staff
          ends: good
        - chain: '[SUBJECT] | + rewards | undercutting | - drags down | working conditions'
          because: the firm that gives its staff least can charge least
          ends: good
      impact: Even an employer who wants to do right must copy the worst in the trade or lose the contract. Every worker in it ends up on those terms.
      rebuttals:
        - kind: deny
          text: Firms compete for staff as well as for customers. That is why most jobs already offer more than the law demands.
        - kind: turn
          text: A common floor binds only the firms that obey it. The work moves abroad or off the books, where there is no floor at all.
      defence: Firms bid for people with rare skills. Where anyone can be trained in a week, the bidding runs the other way.
      question: How does a decent employer survive against a rival who is free to be cheaper by being worse?
second:
  text: The best protection a worker can have is another job to go to, and the freedom to take it on terms that suit them.
  weighing:
    - A workplace right helps only those who have a workplace. I am also counting the people who never get hired.
    - A bad bargain can be left at a week's notice. A bad rule follows you to every employer in the country.
  points:
    - id: outsiders
      label: those never hired
      claim: Making workers costly or risky to employ shuts out those still looking for work.
      paraphrases:
        - If you can't fire, you won't hire.
        - These protections help insiders at the expense of the unemployed.
        - No cafe will take a chance on a school leaver it can never let go.
        - Make internships expensive and firms will just stop offering them.
      paths:
        - chain: '[SUBJECT] | + encourages | hiring | - reduces | unemployment'
          because: taking a chance on a stranger costs an employer little
          ends: bad
        - chain: '[SUBJECT] | - discourages | hiring | - reduces | unemployment'
          because: every new recruit becomes a bigger and riskier commitment
          ends: bad
      impact: The young, the unqualified and those with a gap in their record are turned away first. They never get the job that leads to the next one.
      rebuttals:
        - kind: deny
          text: Firms hire when they have customers to serve. They do not turn away profitable orders because the staff would have rights.
        - kind: outweigh
          text: A few marginal jobs may never be offered. Against that stand all the people in work, whose terms would be cut to create them.
      defence: Customers decide whether there is work. Cost and risk decide whether it goes to an untried person, or to overtime and a machine.
      question: If a hiring mistake is expensive to undo, who will take a chance on the applicant with no experience?
    - id: own-terms
      label: work that fits
      claim: Many workers want flexibility more than they want a standard job's protections.
      paraphrases:
        - Let people choose their own hours and make their own trade-offs.
        - Not everyone wants to be a nine-to-five employee.
        - Drivers like the app because they can log off for the school run.
        - Some nurses want the extra shifts to save for a house.
      paths:
        - chain: '[SUBJECT] | + allows | flexible arrangements | + widen | access to work'
          because: people can agree terms that fit the rest of their lives
          ends: good
        - chain: '[SUBJECT] | - rules out | flexible arrangements | + widen | access to work'
          because: every job has to follow the same standard pattern
          ends: good
      impact: For carers, students and people whose health comes and goes, the alternative to flexible work is often no work.
      rebuttals:
        - kind: deny
          text: The flexibility mostly belongs to the employer. You work when they want you, and if you say no, the offers stop.
        - kind: shrink
          text: Wanting flexible hours does not mean wanting no protection. A job can let you choose your shifts and still treat you decently.
      defence: A firm that must guarantee your income will insist on setting your hours. The freedom and the guarantee really do trade against each other.
      question: What do you say to the worker who has looked at both kinds of job and prefers the flexible one?
    - id: who-pays
      label: who really pays
      claim: Benefits that employers are forced to provide come out of the workers' own pay.
      paraphrases:
        - Firms will just claw it back through lower wages and fewer hours.
        - There's one budget for staff, however you slice it.
        - Compulsory paid leave means no rise next year.
        - Shops will cut bonuses and shifts to fund the new pension.
      paths:
        - chain: '[SUBJECT] | - removes | imposed staff costs | - eat into | take-home pay'
          because: firms and workers can settle the package between themselves
          ends: good
        - chain: '[SUBJECT] | + adds | imposed staff costs | - eat into | take-home pay'
          because: firms have to fund things that nobody bargained for
          ends: good
      impact: The low-paid need cash most. They end up buying a benefit that somebody else chose, with a rise that they never see.
      rebuttals:
        - kind: deny
          text: Pay is not a fixed pot. Where firms have been paying less than the work is worth, the cost of benefits comes out of profit.
        - kind: outweigh
          text: Even if workers bear part of the cost, they get cover that they could never buy alone. A slightly smaller rise is worth that on the day things go wrong.
      defence: A firm strong enough to underpay people is strong enough to pass a cost on to them. It only has to hold wages still and let prices rise.
      question: What stops an employer from taking the cost out of next year's pay?
    - id: adapt
      label: firms that cannot adapt
      claim: Rigid working rules stop firms from adapting, which puts every job at risk.
      paraphrases:
        - A business has to be able to restructure when demand changes.
        - Inflexible contracts and constant strikes sink the company in the end.
        - The car plant closed because the union blocked every new shift pattern.
        - A restaurant that can't trim hours in winter won't be there in spring.
      paths:
        - chain: '[SUBJECT] | + allows | timely adjustment | - prevents | business closures'
          because: staffing can follow the work as demand changes
          ends: bad
        - chain: '[SUBJECT] | - blocks | timely adjustment | - prevents | business closures'
          because: costs stay fixed even when the orders stop coming
          ends: bad
      impact: A firm that cannot make a small change early makes a huge one late. Then everyone goes, including those whom the rules were meant to protect.
      rebuttals:
        - kind: turn
          text: Secure workers accept change more readily, because it does not threaten them. Firms that cannot just shed people learn to retrain them.
        - kind: shrink
          text: Firms mostly fail through bad products and bad management. Blaming the working rules lets the people who made those decisions off the hook.
      defence: Every firm makes mistakes and meets bad years. What decides whether it survives is how quickly it is allowed to change course.
      question: What is a guaranteed job worth at a company that has closed?
    - id: dead-wood
      label: shielding poor performers
      claim: Strong job protections shield poor performers at their colleagues' expense.
      paraphrases:
        - You can never get rid of people who don't pull their weight.
        - Rigid scales reward time served and ignore effort.
        - Tenure keeps a hopeless lecturer in front of students for thirty years.
        - The police union gets bad officers reinstated.
      paths:
        - chain: '[SUBJECT] | - weeds out | poor performance | - wears down | staff morale'
          because: managers can act when someone is not doing the job
          ends: good
        - chain: '[SUBJECT] | + shelters | poor performance | - wears down | staff morale'
          because: removing anyone takes more time than a manager has
          ends: good
      impact: The good workers carry the extra load until they leave, and the people who rely on the service are stuck with whoever stays.
      rebuttals:
        - kind: deny
          text: Job protection asks for a fair reason and some evidence. A manager who cannot show that someone is bad at the job may simply be wrong.
        - kind: outweigh
          text: The power to sack a poor performer at will is also the power to sack whoever reports a danger or refuses an advance. I would put up with a few idlers to prevent that.
      defence: When proving the obvious takes a year of hearings, managers stop trying. A power that is too costly to use might as well not exist.
      question: Who does the work of the colleague who cannot be made to do it?
