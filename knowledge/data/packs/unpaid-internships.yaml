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
    paths:
      - chain: unpaid internships | + normalise | working for nothing | + invites | exploitation
        because: firms learn that hope of a job can replace a wage
        starts: topic
        ends: bad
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
      - chain: unpaid internships | + create | a wealth test | - shuts out | talented poor graduates
        because: applicants must first find months of rent in an expensive city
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
      - chain: unpaid internships | - discourage | permanent hiring | - reduces | youth unemployment
        because: a fresh volunteer can fill the same desk every few months
        starts: topic
        ends: bad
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
      - chain: unpaid internships | + feed | false hopes | - waste | young people's time
        because: hinting at a job keeps people working and commits the firm to nothing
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
      - chain: unpaid internships | + breed | fear of complaining | + protects | bullies and harassers
        because: a good reference is the only payment on offer
        starts: topic
        ends: bad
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
      - chain: unpaid internships | + create | a narrow political class | - weakens | democratic representation
        because: tomorrow's ministers start as aides whose parents paid the rent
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
  - id: debt
    side: for
    label: going into debt to work
    claim: Unpaid internships push young people into debt and exhaustion.
    principle: the-vulnerable/first
    paraphrases:
      - You still have to pay London rent.
      - Interns work nights in a bar to survive.
      - You are literally paying to go to work.
    paths:
      - chain: unpaid internships | + create | personal debt | - damages | young people's wellbeing
        because: rent and fares fall due whether or not wages arrive
        starts: topic
        ends: good
    impact: Someone who already owes for a degree borrows again, so that a profitable firm can save a wage.
    example: An unpaid United Nations intern in Geneva was found to be living in a tent.
    rebuttals:
      - kind: shrink
        text: Many placements are short, part-time or done from the family home. A few weeks without pay costs far less than another term of study.
      - kind: turn
        text: Take away the internship and people will buy a master's degree to stand out. That means far more debt for less experience.
    defence: The placements that count are full-time, in the dearest cities. And a student can get a loan on fair terms, while an intern gets an overdraft.
    question: What is an intern supposed to eat while she is being paid in experience?
  - id: arms-race
    side: for
    label: a race to work free
    claim: Once some people work for free, everyone has to.
    principle: workers-rights/first
    paraphrases:
      - It's not a choice when every job demands experience.
      - Graduates do one internship after another.
      - It's a race to the bottom.
    paths:
      - chain: unpaid internships | + inflate | entry requirements | - delay | paid careers
        because: employers come to expect whatever the keenest applicant has done
        starts: topic
        ends: good
    impact: There are no more jobs at the end than there were before. A whole generation has just given up months of wages to stand in the same queue.
    rebuttals:
      - kind: deny
        text: The queue exists because more people want these careers than there are jobs. Ban one way of standing out, and they will compete with degrees and contacts.
      - kind: shrink
        text: Most careers ask for no unpaid work at all. It is a feature of a few glamorous fields, which people enter with their eyes open.
    defence: No applicant can stop the race alone, since whoever refuses is replaced. That is exactly the problem for which we have a minimum wage.
    question: How free is a choice when refusing it means giving up the career?
  - id: wider-talent
    side: for
    label: hiring from everyone
    claim: Paying interns gets employers better recruits.
    principle: merit/second
    paraphrases:
      - Firms miss the best people by only taking those who can afford it.
      - Paid interns are more motivated and get more offers.
      - It's good for business.
    paths:
      - chain: banning unpaid internships | + widens | the talent pool | + raises | productivity
        because: able people without savings can at last afford to apply
        starts: motion
        ends: good
    impact: The gifted student who has to spend the summer stacking shelves is a loss to the profession as well as to herself.
    rebuttals:
      - kind: deny
        text: If paying brought better recruits for the money, firms would do it unasked, and many do. The ban falls on those for whom the sum does not work.
      - kind: turn
        text: A firm that must pay will pick the safest applicant with the most polished record. The unproven outsider is the first to be dropped.
    defence: A firm with a queue at the door never sees who did not apply. It saves a small wage and has no idea what it has lost.
    question: How can an employer find the best candidate when most cannot afford to turn up?
  - id: wage-floor
    side: for
    label: a hole in the minimum wage
    claim: Unpaid internships undermine the minimum wage for everybody.
    principle: workers-rights/first
    paraphrases:
      - Just call the job an internship and pay nothing.
      - It's a loophole that drags down junior pay.
      - Firms that do pay get undercut.
    paths:
      - chain: unpaid internships | - undercut | the minimum wage | + protects | low-paid workers
        because: an employer can escape the law by changing a job title
        starts: topic
        ends: good
    impact: The junior who asks for a rise is reminded that others would do it for nothing. The honest firm loses contracts to the one that pays nobody.
    rebuttals:
      - kind: deny
        text: An intern who does an employee's job is already owed the wage in many countries. Enforce that, and leave real training alone.
      - kind: shrink
        text: A beginner who stays for a few weeks is no rival to trained staff. Pay in crowded fields is low because so many want to work in them.
    defence: As long as some interns may lawfully go unpaid, every employer claims that his are that kind. A plain rule is the only one that a beginner can enforce.
    question: If the young may waive the minimum wage for a chance, why may not anyone desperate?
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
      - chain: banning unpaid internships | + intensifies | competition for places | - shuts out | inexperienced applicants
        because: a budget for one wage replaces room for several learners
        starts: motion
        ends: good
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
      - chain: unpaid internships | + provide | references and portfolios | + win | first jobs
        because: a beginner leaves with real work that someone will vouch for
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
    paths:
      - chain: banning unpaid internships | - limits | freedom of contract | + helps | untested beginners
        because: nobody may offer to prove herself before asking for a wage
        starts: motion
        ends: good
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
      - chain: unpaid internships | + help | young businesses | + create | paid jobs
        because: a founder with no revenue can offer only teaching and experience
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
      - chain: unpaid internships | + allow | practical trials | - counter | snobbery about degrees
        because: a manager can watch an unknown applicant before risking a salary
        starts: topic
        ends: bad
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
      - chain: banning unpaid internships | + encourages | bogus volunteering | - weakens | protection for interns
        because: both sides want the arrangement and neither will report it
        starts: motion
        ends: good
    impact: The partner's nephew still spends his summer in the office. The student who would have seen the advert never hears of it.
    rebuttals:
      - kind: deny
        text: The law can look at set hours and duties, whatever the post is called. Let interns claim back pay years later, and few firms will risk the disguise.
      - kind: shrink
        text: A few family favours will go on, as they do now. Well-known employers cannot run whole schemes in secret, and theirs are the names that count on a CV.
    defence: Both sides want the arrangement, so there is nobody to complain. In a small industry, suing your first employer ends your career.
    question: Who reports an unpaid placement when the intern begged for it?
  - id: try-careers
    side: against
    label: trying out a career
    claim: Short unpaid placements let people try a career before committing to it.
    paraphrases:
      - Better to find out you hate law before law school.
      - It's a low-stakes taster.
      - Career changers and returning parents need a way to test the water.
    paths:
      - chain: unpaid internships | + allow | career tasters | - prevent | costly wrong turns
        because: a firm will host a curious visitor whom it would never hire
        starts: topic
        ends: bad
    impact: A month in an office can save years of training for the wrong life. No employer will pay someone to find out whether she is interested.
    rebuttals:
      - kind: shrink
        text: A few days of shadowing will tell you that, and a ban can allow it. Nobody needs months of unpaid work to learn that she dislikes a job.
      - kind: turn
        text: Only those with money can sample careers for nothing. Everyone else has to choose blind, and a wage would let them try too.
    defence: A few days shows you the reception desk. You learn whether you can bear a job by doing it, and that is what you would forbid.
    question: Who will pay a wage to someone who says that she only wants to see what it is like?
  - id: course-credit
    side: against
    label: placements within a course
    claim: Many degrees depend on unpaid placements.
    paraphrases:
      - Interns get academic credit instead of pay.
      - Student teachers and nurses have to do them.
      - It's education and you don't get paid for lectures either.
    paths:
      - chain: banning unpaid internships | - cuts | student placements | + train | nurses and teachers
        because: schools and clinics cannot pay the learners they already supervise
        starts: motion
        ends: good
    impact: A student who cannot find a placement cannot qualify. We would have fewer of the very professionals whom we are short of.
    rebuttals:
      - kind: shrink
        text: A supervised placement within a course can be exempted, or supported by a grant. That is no defence of a company using graduates for nothing.
      - kind: turn
        text: Credit means that the student pays tuition in order to work for free. Unpaid placements are a reason why poorer students drop out of those courses.
    defence: Exempt them and you admit that learning can be fair payment. You also give universities the sole right to sell what an employer would have given away.
    question: Why is the same placement education with a university's stamp and exploitation without it?
  - id: training-cost
    side: against
    label: what training costs
    claim: Interns usually cost an employer more than they produce.
    principle: price-interference/second
    paraphrases:
      - Staff spend hours teaching them.
      - They are paid in mentoring.
      - The company is doing them a favour.
    paths:
      - chain: banning unpaid internships | - discourages | mentoring | + develops | young talent
        because: a firm that pays a wage wants output in return
        starts: motion
        ends: good
    impact: Put a wage on the place and it becomes a junior job. The intern is kept at the photocopier, where she is useful, and out of the meetings where she would learn.
    rebuttals:
      - kind: deny
        text: Every new employee needs training, and is paid during it. Firms that advertise for one intern after another are plainly getting something.
      - kind: turn
        text: Employers invest in the people whom they pay for. It is the free intern who is left in a corner, because wasting her time costs nothing.
    defence: A new employee stays for years and repays the training. An intern leaves in weeks and takes it to a rival.
    question: Why would a firm pay for the privilege of training somebody else's future staff?
  - id: big-firms
    side: against
    label: an advantage for big firms
    claim: A ban would leave internships only at big firms in big cities.
    principle: price-interference/second
    paraphrases:
      - Goldman can pay but the local paper can't.
      - Start-ups and theatres would stop taking anyone.
      - The few paid spots will go to elite students.
    paths:
      - chain: banning unpaid internships | - wipes out | small-town placements | + spread | opportunity
        because: only large employers have a budget for beginners
        starts: motion
        ends: good
    impact: The student who could have lived at home and helped at the local paper must now win a national contest, against applicants from the best universities.
    rebuttals:
      - kind: deny
        text: The unpaid posts are already clustered in capitals, in fashion, politics and the media. A wage is what lets someone from a small town take one.
      - kind: shrink
        text: Small firms manage to pay their Saturday staff. A few weeks at the minimum wage is within reach, and grants can help where it is not.
    defence: Saturday staff earn their keep from the first morning, and a trainee designer does not. A firm of three will simply not bother.
    question: Where does an average student in a small town get experience after your ban?
  - id: four-weeks
    side: for
    answer_only: true
    label: a limit of four weeks
    claim: A ban can exempt short shadowing and course placements.
    paraphrases:
      - Anything over four weeks must be paid.
      - School work experience would still be allowed.
      - France requires pay after two months.
    rebuttals:
      - text: Firms will then offer a string of short stints, too brief to teach anything. Or they will demand course credit, so that the intern pays a university and still earns nothing.
  - id: volunteers
    side: for
    answer_only: true
    label: real volunteering
    claim: Volunteering for a charity would remain legal.
    paraphrases:
      - I'm only targeting for-profit companies.
      - Volunteers can come and go but interns have set hours.
      - Nobody is banning soup kitchens.
    rebuttals:
      - text: Then museums, campaigns and charities can carry on as before, and much of the unpaid work is there. The rent is the same whoever you work for, so your barrier stays.
  - id: can-afford
    side: for
    answer_only: true
    label: employers who can pay
    claim: Most employers could easily afford to pay their interns.
    paraphrases:
      - Minimum wage is pocket change to a fashion house.
      - The CEO makes millions.
      - If you can't pay staff you don't have a business.
    rebuttals:
      - text: The richest banks and law firms pay already. The rest need not be unable to pay, only unwilling, since they can drop the scheme and lose almost nothing.
  - id: exposure
    side: for
    answer_only: true
    label: paid in experience
    claim: Experience is no substitute for a wage.
    paraphrases:
      - Exposure doesn't pay the rent.
      - Every job gives you experience and still pays.
      - You can't eat a reference.
    rebuttals:
      - text: People pay large fees for courses that teach them less. Where the learning is worth more than the work, getting it free is a good bargain.
  - id: apprentices
    side: for
    answer_only: true
    label: paid apprentices
    claim: Apprentices are paid while they learn, and interns should be too.
    paraphrases:
      - Trainee plumbers get a wage.
      - Germany pays its trainees.
      - Banks and tech firms pay interns and still hire loads.
    rebuttals:
      - text: Those employers keep a trainee for years, or are competing for scarce skills, so the wage comes back to them. A summer at a gallery offers no such return.
  - id: same-scare
    side: for
    answer_only: true
    label: the old warning about jobs
    claim: Warnings that internships would vanish are the old scare about minimum wages.
    paraphrases:
      - They said that about every labour law.
      - Firms still need a talent pipeline.
      - The work has to be done so they'll pay someone.
    rebuttals:
      - text: A modest rise for staff whom a firm needs is one thing. Going from nothing to a full wage, for someone whom it does not need, is quite another.
  - id: fewer-fairer
    side: for
    answer_only: true
    label: fewer but fairer places
    claim: Fewer paid internships are better than many unpaid ones.
    paraphrases:
      - Quality over quantity.
      - Only the worthless ones will disappear.
      - A place you can't afford isn't an opportunity.
    rebuttals:
      - text: The scarce paid places will go to those with the best schools and contacts. Closing a door that some can use does not open it for those who cannot.
  - id: subsidy
    side: for
    answer_only: true
    label: grants for small employers
    claim: Government can help small employers to pay their interns.
    paraphrases:
      - Give charities a wage subsidy.
      - Offer tax credits to start-ups.
      - Set a lower training wage.
    rebuttals:
      - text: If that money exists, give it to poor students as bursaries and they can take any placement. You would get the access without outlawing a single opportunity.
  - id: paid-do-better
    side: for
    answer_only: true
    label: paid interns do better
    claim: Paid internships lead to jobs far more often than unpaid ones.
    paraphrases:
      - Unpaid interns do barely better than people with none.
      - Surveys show they get lower starting salaries.
      - Firms value what they pay for.
    rebuttals:
      - text: Paid places are in booming fields and go to the strongest applicants, so of course they lead further. Attaching a wage by law will not turn a theatre into a bank.
  - id: slavery
    side: for
    answer_only: true
    label: plain exploitation
    claim: Profiting from unpaid interns is plain exploitation.
    paraphrases:
      - It's modern slavery.
      - That's wage theft.
      - Companies prey on desperate graduates.
    rebuttals:
      - text: An intern applies, knows the terms and can leave on any afternoon. Where a firm lies to her or uses her as staff, punish that firm.
  - id: enforcement
    side: for
    answer_only: true
    label: enforcing the ban
    claim: A clear ban would be easy to enforce.
    paraphrases:
      - Let interns claim back pay.
      - Fine firms and take down the adverts.
      - Some cheating is no reason to have no law.
    rebuttals:
      - text: A beginner who sues her first employer will never get a second, so few will claim. Taking down the adverts only hides the places from those without contacts.
  - id: black-swan
    side: for
    answer_only: true
    label: interns who went to court
    claim: Famous employers have been caught using interns as free staff.
    paraphrases:
      - The Black Swan interns sued Fox.
      - Conde Nast had to settle.
      - Even the UN and MPs don't pay.
    rebuttals:
      - text: Those lawsuits were brought under laws that exist already. And the magazine publisher answered by closing its internship scheme, which is just what I fear.
  - id: bursaries
    side: against
    answer_only: true
    label: bursaries instead
    claim: Bursaries could open up internships without a ban.
    paraphrases:
      - Give poor students a grant.
      - Universities can fund placements.
      - Just make firms cover travel and lunch.
    rebuttals:
      - text: A bus fare does not pay the rent, and bursaries reach a lucky few. The bill for a company's labour should go to the company, and not to taxpayers or other students.
  - id: regulate
    side: against
    answer_only: true
    label: rules instead of a ban
    claim: We should regulate unpaid internships instead of banning them.
    paraphrases:
      - Cap the hours and the length.
      - Require a proper training plan.
      - Extend harassment law to interns.
    rebuttals:
      - text: A well-run unpaid post is still closed to anyone who needs an income. No inspector can tell how much learning went on, but anyone can check a payslip.
  - id: already-illegal
    side: against
    answer_only: true
    label: the law as it stands
    claim: Using interns as free employees is already illegal.
    paraphrases:
      - Just enforce minimum wage law.
      - There's a primary beneficiary test.
      - The bad cases are covered so no new ban is needed.
    rebuttals:
      - text: The test is so vague that an intern must sue to find out whether she was owed anything. That is why the adverts are still up, and why we need a plain rule.
  - id: like-university
    side: against
    answer_only: true
    label: paying for university
    claim: An unpaid internship is a better deal than paying for university.
    paraphrases:
      - Students pay thousands to learn less.
      - Would you ban degrees too?
      - Think of it as free tuition.
    rebuttals:
      - text: A university does not sell your essays to its clients. It also comes with loans, grants and a recognised qualification, and an internship comes with none of them.
  - id: investment
    side: against
    answer_only: true
    label: an investment that pays
    claim: A few unpaid months are an investment that pays off later.
    paraphrases:
      - Short-term pain for long-term gain.
      - Lots of interns get hired afterwards.
      - I did one and it launched my career.
    rebuttals:
      - text: We hear from the ones for whom it worked, and not from those who were replaced by the next intern. An investment also needs capital, which is what poorer graduates lack.
  - id: side-job
    side: against
    answer_only: true
    label: working on the side
    claim: Determined people can fund an internship with part-time work.
    paraphrases:
      - Get a weekend job.
      - Save up first or do it remotely.
      - It shows who is really committed.
    rebuttals:
      - text: One intern goes from the office to a night shift, and the other goes to dinner with the editor. That tests their parents' income and calls it commitment.
  - id: rich-win-anyway
    side: against
    answer_only: true
    label: other advantages of wealth
    claim: The rich would keep their advantage even after a ban.
    paraphrases:
      - They'll buy a master's degree instead.
      - Daddy's contacts will get them the paid ones.
      - You can't legislate away privilege.
    rebuttals:
      - text: They will keep some advantages, but today the poorer graduate cannot even apply. A wage puts her in the contest, and a firm that is spending money cares more about who is good.
  - id: volunteering
    side: against
    answer_only: true
    label: the comparison with volunteering
    claim: If volunteering is allowed, unpaid internships should be too.
    paraphrases:
      - Would you ban helping at a food bank?
      - People work free on campaigns and open source.
      - Where's the line between an intern and a volunteer?
    rebuttals:
      - text: A volunteer gives time to a cause and can stay at home tomorrow. An intern has hours, duties and a boss, and comes because a career depends on it.
  - id: better-than-nothing
    side: against
    answer_only: true
    label: better than nothing
    claim: An unpaid internship is better than sitting at home unemployed.
    paraphrases:
      - It fills the gap on your CV.
      - In a recession it's that or nothing.
      - You need experience to get a job and a job to get experience.
    rebuttals:
      - text: Employers can demand experience for a first job only because it can be had unpaid. End that, and they must go back to hiring beginners and training them.
  - id: creative-fields
    side: against
    answer_only: true
    label: the arts and media
    claim: Some industries could not train anyone without unpaid interns.
    paraphrases:
      - Film, fashion and theatre run on tiny margins.
      - Indie magazines have no money.
      - That's how everyone starts in the arts.
    rebuttals:
      - text: Those industries find the money for rent, lights and printing. They pay nothing to beginners because they can, and the result is an art made only by the comfortable.
  - id: few-bad
    side: against
    answer_only: true
    label: a few bad employers
    claim: A few exploitative employers do not justify banning every unpaid internship.
    paraphrases:
      - Most interns are happy with theirs.
      - Not everyone just fetches coffee.
      - Reviews online weed out the bad ones.
    rebuttals:
      - text: The better the internship, the more unfair it is that only the well-off can take it. A kind employer who pays nothing shuts out the same people as a cruel one.
  - id: automation
    side: against
    answer_only: true
    label: replaced by software
    claim: Firms would automate or outsource the work instead of paying interns.
    paraphrases:
      - They'll just use AI.
      - Existing staff will absorb the tasks.
      - They'd hire an experienced temp for the same money.
    rebuttals:
      - text: If a chatbot could do the task, it was teaching the intern very little. Firms will still need senior people in ten years, and can get them only by training juniors now.
