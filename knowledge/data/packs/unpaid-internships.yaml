format: 1
id: unpaid-internships
motion: We should ban unpaid internships
topic_side: against
same: [We should abolish unpaid internships, Unpaid internships should be illegal, We should outlaw unpaid work placements, All internships should be paid, We should require employers to pay interns, Interns should be paid at least the minimum wage, Unpaid internships do more harm than good, Unpaid internships are exploitative, We oppose unpaid internships, We regret the rise of unpaid internships]
opposite: [We should allow unpaid internships, Unpaid internships should be legal, We support unpaid internships, Unpaid internships do more good than harm]
author: model-written
points:
  - id: free-labour
    side: for
    label: pay for work
    claim: Interns do real work and have a right to be paid for it.
    principle: workers-rights/first
    paraphrases:
      - It's exploitation dressed up as opportunity.
      - Companies are just getting free labour.
      - Experience doesn't pay the rent.
      - The minimum wage should apply to everyone who works.
    impact: The firm bills its clients for the intern's hours. The one person who gets nothing from them is the person who worked them.
    rebuttals:
      - kind: deny
        text: A beginner usually takes more of the staff's time than their work saves. The intern is getting training, which anywhere else they would have to pay for.
      - kind: shrink
        text: An intern who does an employee's job is already owed a wage in many countries. Enforce that, and leave the real learning placements alone.
    defence: Every new employee needs training, and a trainee in a supermarket is paid from the first hour. Calling the job an internship should not change that.
    question: If the work is worth setting deadlines for, why is it not worth paying for?
  - id: class-barrier
    side: for
    label: who can afford it
    claim: Unpaid internships reserve the best careers for people whose families can support them.
    principle: merit/second
    paraphrases:
      - Only rich kids can afford to work for free.
      - Poorer students have to spend the summer earning.
      - You need parents with a spare room in the capital.
      - They block social mobility.
    paths:
      - chain: unpaid internships | + entrench | class privilege | - blocks | social mobility
        because: only the well off can live for months without wages
        starts: topic
        ends: good
    impact: A gifted graduate goes home to work a till, and the career goes to a weaker one whose parents paid the rent.
    rebuttals:
      - kind: turn
        text: Well-off families will find another way in, through friends or a costly extra degree. An internship is one of the few advantages that an outsider can match by saving up.
      - kind: shrink
        text: Bursaries and part-time placements can open internships to poorer students. That widens the door without closing it on anyone.
    defence: Nobody saves months of city rent from a student job, and bursaries reach a lucky few. A wage reaches everyone who is good enough to be chosen.
    question: How does someone with no family money live through three months without pay?
  - id: displaced-jobs
    side: for
    label: vanishing junior jobs
    claim: Unpaid interns replace paid entry-level staff.
    principle: workers-rights/first
    paraphrases:
      - Why hire a junior when you can get one for nothing?
      - Free workers drag down everybody's wages.
      - Firms rotate interns through what used to be a proper job.
      - Employers who do pay get undercut.
    paths:
      - chain: unpaid internships | - displace | entry-level jobs | + provide | financial independence
        because: no paid beginner can compete with someone who costs nothing
        starts: topic
        ends: good
    impact: Graduates work free in the hope of a junior post that no longer exists, because graduates are doing it free.
    rebuttals:
      - kind: deny
        text: Someone who leaves after a few weeks is no substitute for trained staff. Firms take interns on top of their juniors, and often to find the next one.
      - kind: shrink
        text: Rotating interns through a permanent post can be stopped with a time limit. You need not forbid every short placement to do it.
    defence: One intern leaves, but the desk is filled all year. Those tasks will still need doing after a ban, and someone will be hired to do them.
    question: Who did that work before the interns arrived?
  - id: false-promise
    side: for
    label: empty promises
    claim: Unpaid internships seldom deliver the training or the job that they promise.
    principle: framework/second
    paraphrases:
      - Interns just make coffee and do the photocopying.
      - People go from one placement to the next and never get hired.
      - Paid interns are much more likely to get an offer.
      - Employers don't invest in someone who costs them nothing.
    paths:
      - chain: unpaid internships | + encourage | menial work | - holds back | young people's careers
        because: a manager loses nothing by wasting free time
        starts: topic
        ends: good
    impact: A young person runs through their savings and comes out with debt, no new skill and an offer of another unpaid month.
    rebuttals:
      - kind: deny
        text: Even a humble placement shows you how a profession works and gives you a referee. People compete for them because they have seen where they lead.
      - kind: turn
        text: An employer who must pay will want output for the money. That means more routine chores, and less time to sit in and learn.
    defence: An applicant cannot tell a good placement from a useless one until it is over. A wage makes the firm plan real work, and gives it a reason to keep the person it trained.
    question: If a firm really sees a future employee in you, why will it not risk the minimum wage?
  - id: unprotected
    side: for
    label: interns without protection
    claim: Unpaid interns lack the legal protections that shield employees from abuse.
    principle: the-vulnerable/first
    paraphrases:
      - They have no contract and no rights.
      - Interns put up with harassment because they need the reference.
      - They can be worked all hours and dropped without a word.
      - Employment law often doesn't cover you if you aren't paid.
    paths:
      - chain: unpaid internships | + enable | workplace abuse | - damages | mental health
        because: people outside the payroll often fall outside employment law
        starts: topic
        ends: good
    impact: The youngest person in the building has the fewest rights, and the only reward is a reference from the person who may be mistreating them.
    rebuttals:
      - kind: shrink
        text: Protection from harassment and overwork can be extended to interns directly, as some places have done. It does not depend on a wage.
      - kind: deny
        text: Interns stay silent because they want a career, not because they lack a contract. A paid intern needs the reference just as badly.
    defence: A wage brings a contract, recorded hours and a place on the books, all at once. Rights are hard to enforce for someone who officially does not work there.
    question: Where does an intern take a complaint when the firm says that they were never staff?
  - id: narrow-professions
    side: for
    label: narrow professions
    claim: Unpaid entry routes leave politics, media and the arts out of touch with ordinary people.
    principle: representation/first
    paraphrases:
      - Newsrooms end up full of people from the same background.
      - Paying interns would improve diversity.
      - Our laws get written by those who could afford to work free.
      - Whole industries miss out on working-class voices.
    paths:
      - chain: unpaid internships | - reduce | diversity in newsrooms | + builds | public trust
        because: recruits come from the few households that can subsidise them
        starts: topic
        ends: good
    impact: Today's interns become editors and ministers. If none has ever been short of rent, the problems of those who have go unreported and unsolved.
    rebuttals:
      - kind: shrink
        text: Those professions are narrowed by schooling, contacts and years of low pay in costly cities. A wage for one summer leaves all of that in place.
      - kind: turn
        text: Small local papers and community theatres are where outsiders start, and they are the least able to pay. You would leave only the grand institutions recruiting.
    defence: There are other barriers, but this one stands at the entrance. People who have beaten all the rest are still turned back by it.
    question: Whose stories get told when every trainee journalist needed family money to begin?
  - id: fewer-places
    side: against
    label: fewer openings
    claim: Requiring pay would make many internships disappear.
    principle: price-interference/second
    paraphrases:
      - Companies will just stop taking interns.
      - An unpaid opportunity is better than none.
      - There would be fiercer competition for a handful of places.
      - Employers won't pay for someone with no skills.
    paths:
      - chain: banning unpaid internships | - reduces | training places | - ease | youth unemployment
        because: a beginner costs more in wages and supervision than they produce
        starts: motion
        ends: bad
    impact: The remaining places go to the most polished applicants. The one who needed a chance to catch up gets neither pay nor experience.
    rebuttals:
      - kind: deny
        text: Firms take interns because they need the work done and need to recruit. Those needs remain, and a few weeks at the minimum wage is a small cost to most.
      - kind: outweigh
        text: Some places will go, mainly those that led nowhere. A smaller number that anyone can afford to take is better than plenty that only the comfortable can.
    defence: Large firms with recruitment schemes mostly pay already. The unpaid places are the ones offered as a favour, and a favour stops when it needs a budget.
    question: How is a student better off when an unpaid place becomes no place at all?
  - id: experience
    side: against
    label: learning on the job
    claim: Unpaid internships give beginners practical skills that lead to paid work.
    paraphrases:
      - You get paid in experience.
      - You can't get a job without something on your CV.
      - Interns learn things that no classroom teaches.
      - It's an investment in your future, like a course.
    paths:
      - chain: unpaid internships | + build | practical skills | + improve | job prospects
        because: beginners work beside professionals on real tasks
        starts: topic
        ends: good
    impact: Employers want experience, and a newcomer has none. A few weeks in a real workplace breaks that circle for a whole career.
    rebuttals:
      - kind: deny
        text: The skills come from the placement, not from the lack of pay. Apprentices learn on the job and draw a wage while they do it.
      - kind: turn
        text: Employers demand experience for starter jobs because unpaid internships let them. They used to hire beginners and train them at their own expense.
    defence: An apprentice stays for years and repays the training. A firm gets no such return from a summer visitor, so the teaching is all that it can offer.
    question: Why may I pay a college to teach me a trade, but not learn it from a firm for free?
  - id: choice
    side: against
    label: the intern's own choice
    claim: Adults should be free to trade their time for experience instead of money.
    principle: freedom-of-choice/first
    paraphrases:
      - Nobody is forced to take an unpaid internship.
      - They know the terms when they sign up.
      - If I want to work for free, that's my business.
      - Interns can walk away whenever they like.
    impact: A graduate knows what a month in a studio is worth to her. A ban overrules her judgement about her own career and gives her nothing in return.
    rebuttals:
      - kind: deny
        text: When every employer in a field expects an unpaid stint, it is not a free choice. You work for nothing or you give up the career.
      - kind: outweigh
        text: One person's choice to work free sets the price for everyone who cannot. That is why nobody is allowed to waive the minimum wage.
    defence: The minimum wage protects people who depend on a job to live. An intern loses no income by leaving, and stays only while it is worth their time.
    question: If I may volunteer in a charity shop, why may I not volunteer where I would learn my profession?
  - id: small-employers
    side: against
    label: charities and small firms
    claim: Charities and small firms cannot afford to pay their interns.
    paraphrases:
      - Non-profits run on a shoestring.
      - Start-ups have no money for extra wages.
      - Only big corporations would be able to offer placements.
      - Museums and little theatres depend on unpaid help.
    paths:
      - chain: unpaid internships | + support | small charities | + help | vulnerable people
        because: willing helpers take on projects that no budget would cover
        starts: topic
        ends: good
    impact: The bank keeps its summer scheme and the refugee advice centre loses its own. Young talent is steered to whoever is richest.
    rebuttals:
      - kind: shrink
        text: Charities can still have true volunteers, who come and go as they please. What ends is the full-time post with fixed duties and no wage.
      - kind: outweigh
        text: A small firm has to pay for its rent and its electricity however tight things are. Its shortage of cash should not be met by someone who has even less.
    defence: Casual volunteering leaves out the structure and responsibility that make a placement worth having. And the wage has to come from somewhere, which for a charity means its services.
    question: Which service should a small charity cut in order to pay its summer intern?
  - id: foot-in-door
    side: against
    label: a foot in the door
    claim: Unpaid internships let outsiders make the contacts that insiders are born with.
    paraphrases:
      - It's a great way to network.
      - You can prove yourself even without a top degree.
      - Without them, jobs will go to the boss's friends' children.
      - Interns meet mentors and get references.
    paths:
      - chain: unpaid internships | + build | professional contacts | + improve | job prospects
        because: a firm will try an unknown applicant when little is at stake
        starts: topic
        ends: good
    impact: Someone from an unknown college, or changing career late, gets judged on a month's work instead of being dropped at the first sift.
    rebuttals:
      - kind: turn
        text: Unpaid places are the ones most often handed out through family friends. Once there is a wage, the post gets advertised and outsiders can apply.
      - kind: deny
        text: The outsider who lacks contacts usually lacks money too. A door that opens only to those who can live without pay is not open to them.
    defence: Put a salary on the post and the firm picks the safest CV. An outsider can work weekends to fund a placement, but cannot acquire a well-connected parent.
    question: How does an applicant with no contacts and an ordinary degree get anyone to take a chance on them?
  - id: relabelled
    side: against
    label: unpaid work in disguise
    claim: A ban would only turn unpaid internships into informal favours under another name.
    principle: enforceability/second
    paraphrases:
      - Firms will call it volunteering or shadowing.
      - No intern is going to report their own employer.
      - The placements will go underground.
      - They'll be rebranded as courses that you have to pay for.
    paths:
      - chain: banning unpaid internships | + encourages | informal hiring | + breeds | nepotism
        because: an employer cannot advertise a placement that breaks the law
        starts: motion
        ends: bad
    impact: The partner's nephew still spends his summer in the office. The student who would have seen the advert never hears of it.
    rebuttals:
      - kind: deny
        text: The law can look at set hours and duties, whatever the post is called. Let interns claim back pay years later, and few firms will risk the disguise.
      - kind: shrink
        text: A few family favours will go on, as they do now. Well-known employers cannot run whole schemes in secret, and theirs are the names that count on a CV.
    defence: Both sides want the arrangement, so there is nobody to complain. In a small industry, suing your first employer ends your career.
    question: Who reports an unpaid placement when the intern begged for it?
