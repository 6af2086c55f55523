format: 1
id: gender-quotas
motion: We should introduce gender quotas on company boards
topic_side: for
same: [We should introduce gender quotas on corporate boards, We should introduce boardroom quotas for women, We should impose quotas for women on company boards, We support gender quotas on company boards, We should require companies to appoint women to their boards, We should reserve board seats for women, We should require gender balance on corporate boards, Company boards should have gender quotas, We should introduce quotas for female directors, Boardroom gender quotas do more good than harm]
opposite: [We should abolish gender quotas on company boards, We oppose gender quotas on company boards, Boardroom gender quotas do more harm than good, We regret gender quotas on corporate boards]
author: model-written
points:
  - id: closed-networks
    side: for
    label: the old boys' network
    claim: Quotas break open the networks that keep able women off boards.
    principle: merit/second
    paraphrases:
      - Men at the top just hire their friends.
      - Qualified women keep hitting the glass ceiling.
      - Directors pick people who look like themselves.
      - Unconscious bias means it was never a meritocracy.
    paths:
      - chain: board quotas | + force | open recruitment | - weakens | discrimination
        because: chairs have to search beyond the people they already know
        starts: topic
        ends: bad
    impact: A woman can do everything right for thirty years and still lose the seat to someone who was at the right dinner.
    rebuttals:
      - kind: shrink
        text: If closed networks are the trouble, make firms advertise seats and publish their criteria. That opens the door to every outsider without fixing the result.
      - kind: deny
        text: A quota leaves the network in charge. The same chairs pick well-connected women from the same small circle.
    defence: Boards can advertise a seat and still give it to the man they had in mind. Only a rule about the result makes the search real.
    question: Do you believe that a board of twelve men simply found no woman good enough?
  - id: decisions
    side: for
    label: better board decisions
    claim: Boards with both women and men make better decisions.
    paraphrases:
      - Diverse companies perform better and are more profitable.
      - Female directors bring a different perspective.
      - An all-male room falls into groupthink.
      - Half the customers are women, so the leadership should understand them.
    paths:
      - chain: board quotas | - disrupt | groupthink | + causes | corporate failures
        because: newcomers from outside the circle ask what old friends do not
        starts: topic
        ends: bad
    impact: When nobody on a board challenges the chief executive, workers and pension savers pay for the mistake.
    rebuttals:
      - kind: deny
        text: A woman from the same business school and the same bank need not think differently from the men. Sex is a poor guide to independence of mind.
      - kind: shrink
        text: Thriving firms may appoint more women without thriving because of it. If a mixed board reliably raised profits, investors would need no law to demand one.
    defence: The gain comes from appointing people who owe the chair no favours. A cosy board is the last body that will choose that for itself.
    question: How does a company find the best judgement while overlooking half the population?
  - id: role-models
    side: for
    label: role models
    claim: Women on boards show younger women that they can reach the top.
    principle: representation/first
    paraphrases:
      - You can't be what you can't see.
      - Girls need female business leaders to look up to.
      - Senior women mentor the next generation.
      - It makes a woman in charge seem normal.
    paths:
      - chain: board quotas | + create | female role models | + inspire | young women's ambition
        because: every large firm gets women in its most senior room
        starts: topic
        ends: good
    impact: Talented women leave when they can see no future in a firm, and each one who goes makes the next more likely to.
    rebuttals:
      - kind: turn
        text: A role model inspires by showing that effort pays. A reserved seat suggests to young women that they could not get there without one.
      - kind: shrink
        text: Few employees could name a single non-executive director. The role model who counts is your own boss, and a board quota does not choose her.
    defence: People soon forget how a director arrived and remember how she performs. They cannot see that until she is in the seat.
    question: What does a graduate conclude when every face at the top of her firm is a man's?
  - id: too-slow
    side: for
    label: the pace of change
    claim: Voluntary targets bring women onto boards far too slowly.
    principle: coercion/first
    paraphrases:
      - We've waited decades and companies haven't changed.
      - At this rate equality will take generations.
      - Firms only act when the law makes them.
      - It worked in Norway when asking nicely failed.
    paths:
      - chain: board quotas | + speed up | appointments of women | + advance | gender equality
        because: a deadline with a penalty cannot be quietly dropped
        starts: topic
        ends: good
    impact: A career lasts only so long. The women who are ready today will have retired before patience pays off.
    example: Norway's listed companies appointed far more women to their boards once its quota became binding.
    rebuttals:
      - kind: deny
        text: Britain's largest firms greatly increased the number of women on their boards with targets and public reporting. It took no legal quota.
      - kind: outweigh
        text: A deadline can change a board faster, by making firms grab whoever is available. Change that rises through the ranks is slower and does not need a law to hold it up.
    defence: Voluntary targets move famous firms while a quota is being threatened. The rest wait for the attention to pass.
    question: How many more years of male-dominated boards would convince you that asking has failed?
  - id: workplace
    side: for
    label: change for women employees
    claim: Women on boards push for fairer treatment of women throughout the company.
    principle: gender-equality/first
    paraphrases:
      - Female directors will tackle the pay gap.
      - Harassment gets taken seriously when women are in charge.
      - It leads to better maternity leave and flexible hours.
      - Change at the top filters down to the whole workforce.
    paths:
      - chain: board quotas | + promote | fair workplace policies | - narrow | the gender pay gap
        because: directors who have met the barriers know what to ask about
        starts: topic
        ends: bad
    impact: A board oversees pay and conduct for thousands of staff. What nobody raises in that room tends to stay unfixed.
    rebuttals:
      - kind: deny
        text: Directors meet a few times a year and do not set a cashier's pay or hours. Changing who they are does little for women further down.
      - kind: turn
        text: Expecting female directors to handle women's issues lets the men off. It also boxes in a woman who was hired for her grasp of finance.
    defence: The board hires the chief executive and sets the bonus. If it ties that bonus to fair pay, every manager soon hears about it.
    question: Would you trust a board with no women on it to spot why mothers keep leaving?
  - id: share-of-power
    side: for
    label: a share of economic power
    claim: Women have a right to an equal share of corporate power.
    principle: gender-equality/first
    paraphrases:
      - Half the population should have half the seats.
      - It's unjust that men run nearly all the big companies.
      - Business leadership ought to reflect society.
      - Women deserve a place at the table where decisions are made.
    impact: Large firms decide what gets built and which towns keep their jobs. Women live with those choices and should have a hand in them.
    rebuttals:
      - kind: deny
        text: A board is there to look after the owners' money, and it is not a parliament. Each woman has a right to compete for a seat, but no group is owed a share.
      - kind: shrink
        text: A wealthy director does not represent other women by being one. They did not choose her and cannot remove her.
    defence: Companies enjoy limited liability because the public grants it. The public may ask in return that one sex does not hold the controls.
    question: Why should decisions about everyone's jobs and savings be taken mostly by men?
  - id: merit
    side: against
    label: appointing on merit
    claim: Board seats should go to the best candidate regardless of sex.
    principle: discrimination/second
    paraphrases:
      - Just hire the best person for the job.
      - It's reverse discrimination against men.
      - A better qualified man gets passed over because of his gender.
      - We want equal opportunity and not equal outcomes.
    paths:
      - chain: board quotas | - override | selection on merit | + ensures | fair treatment
        because: some vacancies are closed to men before anyone applies
        starts: topic
        ends: good
    impact: A candidate who has wronged nobody is turned away for his sex, which is the very thing that equality law was written to stop.
    rebuttals:
      - kind: turn
        text: Boards are filled through contacts now, so ordinary men already get seats ahead of outstanding women. A quota brings selection closer to merit.
      - kind: shrink
        text: There is seldom one best director, only a list of excellent ones. Choosing women from that list lowers no standard, and men keep at least half the seats.
    defence: If selection is biased, remove the bias. Ruling out one man because other men were favoured just creates a second victim.
    question: When the strongest candidate is a man and the quota is unmet, who should get the seat?
  - id: tokenism
    side: against
    label: being seen as tokens
    claim: Quotas cast doubt on every woman who earns a board seat.
    principle: representation/second
    paraphrases:
      - People will say she's only there to tick a box.
      - It's patronising to suggest women need special help.
      - Token directors don't get taken seriously.
      - Being labelled a diversity hire devalues real achievement.
    paths:
      - chain: board quotas | + create | stigma | - undermines | women's authority
        because: nobody can tell who would have been chosen anyway
        starts: topic
        ends: good
    impact: A director's only power is to be listened to. A woman who needed no help now has to prove that again at every meeting.
    rebuttals:
      - kind: turn
        text: The token is the only woman in the room. Once there are four or five, each is just another director.
      - kind: outweigh
        text: People who sneer at a quota woman doubted women before. A seat and a vote are worth more than their good opinion.
    defence: Without a quota, a woman can answer the doubters by saying that she beat everyone. With one, she loses that answer.
    question: Would you want your colleagues to know that the law needed someone of your sex in your job?
  - id: elite-only
    side: against
    label: helping only an elite
    claim: Board quotas help a few privileged women and leave the rest behind.
    paraphrases:
      - The same handful of women collect all the directorships.
      - It does nothing for a cleaner or a shop worker.
      - It's window dressing that lets firms claim they've fixed sexism.
      - You just get golden skirts sitting on lots of boards.
    paths:
      - chain: board quotas | + encourage | corporate complacency | - stalls | workplace equality
        because: a balanced photograph in the annual report quiets the critics
        starts: topic
        ends: good
    impact: Women on low pay get no rise and no better hours, and they are told that their employer is now a model of equality.
    rebuttals:
      - kind: shrink
        text: A few women hold many seats only in the first years, while the pool catches up. A cap on directorships spreads them further.
      - kind: deny
        text: Opening boards takes nothing from low-paid women, and stops no other reform. Shutting a woman out is wrong even when she is well off.
    defence: Political attention is limited, and firms will gladly spend it on the cheapest reform. Three new directors cost far less than fair pay.
    question: What changes for a woman on the checkout when her firm gains another female director?
  - id: pipeline
    side: against
    label: the pipeline to the top
    claim: Quotas ignore the reasons why women drop out before reaching senior management.
    paraphrases:
      - The real problem is childcare and parental leave.
      - It treats the symptom instead of the cause.
      - Careers stall in middle management, long before the boardroom.
      - Fix mentoring and flexible working and the numbers will follow.
    paths:
      - chain: board quotas | - distract from | childcare reform | + supports | women's careers
        because: politicians can claim progress without spending any money
        starts: topic
        ends: good
    impact: A mother pushed off the ladder at thirty-five is not there to take a reserved seat at fifty-five.
    rebuttals:
      - kind: turn
        text: A firm that must find female directors has a reason to keep and promote its female managers. The quota is what makes it repair the ladder.
      - kind: deny
        text: Women have been entering law, finance and management in large numbers for decades. Plenty have stayed the course, and they are waiting to be asked.
    defence: Firms meet a quota by bringing in part-time directors from outside. They need not promote a single woman of their own.
    question: How does a seat on the board help a manager who cannot find a nursery place?
  - id: owners
    side: against
    label: the rights of shareholders
    claim: A company's owners have the right to choose their own directors.
    principle: corporate-responsibility/second
    paraphrases:
      - The government shouldn't tell private businesses who to appoint.
      - It's the shareholders' money, so it's their call.
      - This is state meddling in how firms are run.
      - Investors can vote for more women if they want them.
    impact: Shareholders bear the loss when a board fails. Their vote on who sits there is the main protection that they have.
    rebuttals:
      - kind: deny
        text: Owners have never had a free hand with boards. Rules already require independent directors and bar unfit ones, as the price of raising money from the public.
      - kind: shrink
        text: Shareholders still choose every director, from a vast field of women and men. Mostly they just approve the chair's list in any case.
    defence: Rules on honesty and independence protect the owners. A quota overrules them for a goal that belongs to someone else.
    question: If a director chosen to meet the quota fails, will the state cover the shareholders' losses?
  - id: experience
    side: against
    label: industry experience
    claim: Rigid quotas force some firms to appoint directors without the right experience.
    paraphrases:
      - There aren't enough senior female candidates in mining or engineering yet.
      - Rushed appointments will hurt company performance.
      - One size doesn't fit every industry.
      - Businesses will lose seasoned board members just to hit a number.
    paths:
      - chain: board quotas | + prompt | rushed appointments | - weaken | corporate oversight
        because: every firm chases the same few sector veterans at once
        starts: topic
        ends: good
    impact: A director who does not know the industry cannot tell when the managers are hiding something, and jobs depend on her noticing.
    rebuttals:
      - kind: deny
        text: Boards already fill seats with lawyers, accountants and retired ministers from outside the industry. The shortage of experience is only discovered when the candidate is a woman.
      - kind: shrink
        text: A quota can be phased in as seats fall vacant. Any large firm can find a few experienced women in several years.
    defence: Generalists are useful beside people who have run a mine or a power station. That experience takes decades, and no phase-in is that long.
    question: Why should a mining firm and a publisher meet the same number when their senior ranks are so different?
