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
      - chain: board quotas | + widen | the talent pool | + supplies | able directors
        because: headhunters are sent to find women they had never called
        starts: topic
        ends: good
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
      - chain: board quotas | + bring in | independent voices | + strengthen | corporate oversight
        because: new directors owe no favours to the chief executive
        starts: topic
        ends: good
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
      - chain: board quotas | - weaken | stereotypes about leaders | + feed | discrimination
        because: staff get used to seeing women in charge
        starts: topic
        ends: bad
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
      - chain: board quotas | - prevent | backsliding | - reverses | women's gains
        because: a law still binds when diversity falls out of fashion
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
      - chain: board quotas | + encourage | action on complaints | - deters | sexual harassment
        because: an accused executive no longer answers only to his friends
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
    paths:
      - chain: board quotas | + deliver | shared economic power | + secures | women's equal standing
        because: women get a vote on decisions that shape millions of jobs
        starts: topic
        ends: good
    impact: Large firms decide what gets built and which towns keep their jobs. Women live with those choices and should have a hand in them.
    rebuttals:
      - kind: deny
        text: A board is there to look after the owners' money, and it is not a parliament. Each woman has a right to compete for a seat, but no group is owed a share.
      - kind: shrink
        text: A wealthy director does not represent other women by being one. They did not choose her and cannot remove her.
    defence: Companies enjoy limited liability because the public grants it. The public may ask in return that one sex does not hold the controls.
    question: Why should decisions about everyone's jobs and savings be taken mostly by men?
  - id: bias
    side: for
    label: biased ideas of merit
    claim: Quotas correct the unconscious bias that distorts judgements of merit.
    principle: merit/second
    paraphrases:
      - The same CV gets rated higher with a man's name on it.
      - People picture a leader and see a man.
      - Men are promoted on potential and women on proof.
    paths:
      - chain: board quotas | - counter | hidden bias | - distorts | selection on merit
        because: a panel can no longer settle for whoever looks the part
        starts: topic
        ends: good
    impact: A woman can do everything asked of her and lose to a feeling that he is a better fit. She cannot sue over a feeling.
    rebuttals:
      - kind: deny
        text: Bias is cured by clear criteria and structured interviews. A quota keeps the judging by sex and only changes who loses.
      - kind: shrink
        text: Large firms now compete to find women directors. The gap that remains mostly reflects who has run a business, and that is decided long before.
    defence: Firms have had criteria and bias training for years, and selectors still believe that they are being fair. A quota works without their having to notice.
    question: If appointments are made purely on merit, why does merit so often resemble the chairman?
  - id: critical-mass
    side: for
    label: more than a token
    claim: Quotas put enough women on a board for them to be heard.
    principle: representation/first
    paraphrases:
      - One woman alone just gets talked over.
      - You need a critical mass of at least three.
      - Firms appoint a single token and then stop.
    paths:
      - chain: board quotas | - end | lone women's isolation | - weakens | women's influence
        because: several women take their seats at the same table
        starts: topic
        ends: good
    impact: A lone woman is taken to speak for her whole sex. With three or four, each is just a director with a view.
    rebuttals:
      - kind: deny
        text: Influence on a board comes from chairing it or running the business. Firms fill quotas with part-time outsiders, and the power stays where it was.
      - kind: turn
        text: Bring in a group by law and they are seen as a bloc who did not earn it. That makes them easier to ignore.
    defence: Every director has a vote, and votes choose the chief executive. It is hard to patronise nearly half of the room.
    question: Left to themselves, why would firms that stopped at one woman ever appoint a third?
  - id: customers
    side: for
    label: understanding customers
    claim: Boards without women misunderstand half of their customers.
    paraphrases:
      - Women make most household buying decisions.
      - That's how you get products designed only for men.
      - A company should look like the market it serves.
    paths:
      - chain: board quotas | - remove | blind spots | - drive away | customers
        because: someone at the table has lived as the overlooked customer
        starts: topic
        ends: good
    impact: When nobody senior asks whether a thing works for women, they get armour that does not fit and safety tests modelled on men.
    rebuttals:
      - kind: deny
        text: Boards oversee accounts and strategy, and do not design products. Firms learn about customers by asking them.
      - kind: shrink
        text: A wealthy woman director knows no more of the average shopper than the man beside her. Many firms sell cement to other firms.
    defence: Boards decide which questions are worth paying to ask. The research was always possible, and for decades nobody ordered it.
    question: Would you trust a board with no men to understand every one of its customers?
  - id: grow-talent
    side: for
    label: developing women managers
    claim: Quotas make companies train and promote women lower down.
    principle: coercion/first
    paraphrases:
      - If they need female directors they'll have to build the pipeline.
      - Firms will finally mentor women.
      - Demand at the top creates the supply.
    paths:
      - chain: board quotas | + spur | mentoring of women | + produces | experienced leaders
        because: firms know that they will have seats to fill every year
        starts: topic
        ends: good
    impact: The gain goes to a manager in her thirties, who is handed a division to run because the firm now needs her to be ready.
    rebuttals:
      - kind: deny
        text: Boards recruit from outside, so a firm can meet its quota without promoting one employee. Norway saw little change below the boardroom.
      - kind: turn
        text: Quotas draw the best women out of management into part-time board seats. That leaves fewer to become chief executives.
    defence: When every firm is hiring from outside, the outside runs dry and they have to grow their own. Careers take decades, so give it that long.
    question: What reason has a firm to prepare women for seats that it never has to give them?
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
      - chain: board quotas | - shut out | stronger candidates | + improve | company performance
        because: the right sex matters more than the right record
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
      - chain: board quotas | + feed | self-doubt | - undermines | women's confidence
        because: a director can never be sure why she was picked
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
      - chain: board quotas | - overshadow | campaigns on low pay | + help | ordinary working women
        because: the headlines all go to a few thousand top jobs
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
      - chain: board quotas | - delay | flexible working | + sustains | carers' careers
        because: a firm can look fair without changing anyone's hours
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
    paths:
      - chain: board quotas | - weaken | shareholder control | + attracts | investment
        because: those who risk their savings lose the last word on directors
        starts: topic
        ends: good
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
      - chain: board quotas | + cause | loss of seasoned directors | + leads to | costly mistakes
        because: firms must drop sitting members to reach the ratio in time
        starts: topic
        ends: bad
    impact: A director who does not know the industry cannot tell when the managers are hiding something, and jobs depend on her noticing.
    rebuttals:
      - kind: deny
        text: Boards already fill seats with lawyers, accountants and retired ministers from outside the industry. The shortage of experience is only discovered when the candidate is a woman.
      - kind: shrink
        text: A quota can be phased in as seats fall vacant. Any large firm can find a few experienced women in several years.
    defence: Generalists are useful beside people who have run a mine or a power station. That experience takes decades, and no phase-in is that long.
    question: Why should a mining firm and a publisher meet the same number when their senior ranks are so different?
  - id: golden-skirts
    side: against
    label: the same few women
    claim: Quotas pile many board seats on the same few women.
    paraphrases:
      - Norway got its golden skirts.
      - One woman ends up on eight boards.
      - You just swap an old boys' club for an old girls' club.
    paths:
      - chain: board quotas | + create | overstretched directors | - weaken | corporate oversight
        because: every chairman wants a name that other boards have already approved
        starts: topic
        ends: good
    impact: A director with six companies cannot master any of them. When two hit trouble together, staff and savers pay for it.
    rebuttals:
      - kind: deny
        text: Men have collected directorships for generations without a nickname. Cap the seats that anyone may hold and the search has to widen.
      - kind: shrink
        text: A few women are in great demand in the first years. As new directors gain experience the pool grows and the bunching fades.
    defence: A cap does not create experienced candidates. It sends firms from the overbooked to the unready.
    question: How is power shared more widely when one person holds five of the new seats?
  - id: evasion
    side: against
    label: dodging the quota
    claim: Companies will meet a quota on paper and dodge it in practice.
    paraphrases:
      - Loads of Norwegian firms just delisted.
      - In India owners appointed their wives and daughters.
      - They'll add a few seats and make the real decisions elsewhere.
    paths:
      - chain: board quotas | + invite | sham appointments | - undermine | independent oversight
        because: an owner can fill the seat with an obedient relative
        starts: topic
        ends: good
    impact: The figures improve while the real decisions move to a smaller room. Investors see less, and women have gained nothing.
    example: When India required a woman on each listed board, many owners appointed their own relatives.
    rebuttals:
      - kind: deny
        text: A quota can require independent directors and cover large firms whether listed or not. India tightened its rule for its biggest companies in just that way.
      - kind: shrink
        text: No great company will give up the stock market to avoid a few women. France's biggest firms simply complied.
    defence: Each patch brings another dodge. A law can say who sits at the table, but never whom the chairman listens to.
    question: If these firms are as prejudiced as you say, why would they hand over real power?
  - id: other-groups
    side: against
    label: other excluded groups
    claim: A quota for women ignores other groups who are shut out of boards.
    principle: discrimination/second
    paraphrases:
      - What about race, class or disability?
      - Where does it end, a quota for everything?
      - A rich woman gets a leg up over a working-class man.
    paths:
      - chain: board quotas | - sideline | other outsiders | + bring | fresh perspectives
        because: firms spend every vacancy on the one target that is enforced
        starts: topic
        ends: good
    impact: A disabled man from a poor estate has climbed further than anyone in the room. Your law counts him as part of the problem.
    rebuttals:
      - kind: deny
        text: Women are half of every class and race, so this quota reaches into all of those groups. An open search helps other outsiders too.
      - kind: outweigh
        text: That one law cannot end every injustice is no reason to keep this one. Nobody else gains by leaving boards male.
    defence: The seats go to women from the same schools and banks as the men. Either you stop there unfairly, or you allot every chair by category.
    question: Why does a banker's daughter need a reserved seat when a cleaner's son does not?
  - id: backlash
    side: against
    label: a backlash against equality
    claim: Quotas turn people against the wider cause of gender equality.
    principle: discrimination/second
    paraphrases:
      - Men will resent being passed over.
      - It feeds the idea that feminism is anti-male.
      - It divides the workplace into us and them.
    paths:
      - chain: board quotas | + breed | resentment | - erodes | support for equality
        because: every man passed over can blame the law
        starts: topic
        ends: good
    impact: Equality won its support by promising that sex would not count. Break that promise and junior women meet the anger, far from any boardroom.
    rebuttals:
      - kind: deny
        text: The anger comes before a quota and fades after it. Norwegian business leaders fought theirs, and now it is barely discussed.
      - kind: outweigh
        text: Votes for women and equal pay caused resentment too. We cannot make fairness wait on the comfort of those who gain from its absence.
    defence: Votes and equal pay gave everyone the same rule, so the objectors had no case. This time they would have one.
    question: How do you tell a man that sex should never matter while refusing him because of his?
  - id: norway
    side: for
    answer_only: true
    label: Norway and France
    claim: Countries with board quotas have shown that they work.
    paraphrases:
      - Norway hit forty per cent and the sky didn't fall.
      - France now leads the world for women directors.
      - The EU has adopted them.
    rebuttals:
      - text: A law that orders a number will get the number. In Norway it did little for the pay or promotion of other women, and the chief executives stayed mostly men.
  - id: plenty-qualified
    side: for
    answer_only: true
    label: plenty of qualified women
    claim: There are more than enough qualified women to fill the seats.
    paraphrases:
      - Women are the majority of graduates.
      - Are you saying that women aren't good enough?
      - Nobody unqualified would be appointed.
    rebuttals:
      - text: Women are every bit as able, but boards hire people who have run large businesses, and too few women have been given that chance. Reserving the last rung does not mend the ladder.
  - id: temporary
    side: for
    answer_only: true
    label: a temporary measure
    claim: Quotas can be dropped once boards are balanced.
    paraphrases:
      - It's just a kick-start.
      - We'd include a sunset clause.
      - After ten years we won't need them.
    rebuttals:
      - text: No politician will want to be the one who repeals a quota for women, and Norway's has only been widened. Nor is it temporary for the candidate who lost his one chance.
  - id: profits
    side: for
    answer_only: true
    label: diversity and profits
    claim: Companies with more women directors make more money.
    paraphrases:
      - McKinsey found that diverse firms outperform.
      - It's good for the bottom line.
      - The business case is proven.
    rebuttals:
      - text: Successful firms find it easier to attract sought-after women, so the profit may well come first. Where quotas forced the change, no clear gain in profit followed.
  - id: mediocre-men
    side: for
    answer_only: true
    label: an unspoken male quota
    claim: Boards already run an unspoken quota for men.
    paraphrases:
      - Meritocracy is a myth.
      - Quotas just push out mediocre men.
      - There were more CEOs called John than women.
    rebuttals:
      - text: If boards are picking their friends, make them advertise and justify every appointment. A quota lets them carry on picking friends, so long as some are women.
  - id: stigma-fades
    side: for
    answer_only: true
    label: stigma that fades
    claim: Any stigma fades once women are seen doing the job.
    paraphrases:
      - I'd rather be a token than not be in the room.
      - Men never feel bad about getting in through connections.
      - Women get doubted anyway, quota or not.
    rebuttals:
      - text: Good work can answer a prejudice, but a quota gives the doubter a fact to point to. It does so afresh at every appointment, even for women who never needed it.
  - id: both-sexes
    side: for
    answer_only: true
    label: protecting both sexes
    claim: A quota can apply equally to men and women.
    paraphrases:
      - It's forty per cent of each sex.
      - Men can still hold most of the seats.
      - It's gender neutral so it isn't discrimination.
    rebuttals:
      - text: The wording may be even, but at a given vacancy somebody is still ruled out by their sex. It is no comfort to him that other men have seats.
  - id: phased
    side: for
    answer_only: true
    label: a phased quota
    claim: A quota can be phased in for large firms only.
    paraphrases:
      - We'd give them five years to comply.
      - Small businesses would be exempt.
      - It only applies to listed companies as seats come up.
    rebuttals:
      - text: A threshold gives firms a reason to stay private or stay small, and a delay only postpones the unfairness. You still reach a day when the best applicant cannot be chosen.
  - id: politics
    side: for
    answer_only: true
    label: quotas in parliaments
    claim: Gender quotas have worked in politics and can work in business.
    paraphrases:
      - Look at Rwanda's parliament.
      - All-women shortlists transformed Labour.
      - India's village councils changed attitudes to women leaders.
    rebuttals:
      - text: A parliament exists to represent the people, so its make-up matters in itself. A board exists to run a business with other people's savings.
  - id: already-regulated
    side: for
    answer_only: true
    label: existing rules for boards
    claim: The state already tells companies how to make up their boards.
    paraphrases:
      - We require independent directors and audits.
      - Germany puts workers on boards.
      - Limited liability is a privilege that comes with conditions.
    rebuttals:
      - text: Those rules concern what a director does and whose interests they guard, and anyone can qualify. Yours turns on how a person was born.
  - id: redress
    side: for
    answer_only: true
    label: making up for exclusion
    claim: Quotas make up for centuries in which women were shut out.
    paraphrases:
      - Men had a huge head start.
      - It's about righting historical wrongs.
      - Equal treatment isn't enough after generations of patriarchy.
    rebuttals:
      - text: The women who were shut out will not get these seats, and the men who barred them have retired. You reward one stranger and charge another for a wrong between neither.
  - id: do-both
    side: for
    answer_only: true
    label: quotas alongside childcare
    claim: We can have quotas and fix childcare as well.
    paraphrases:
      - It's not either or.
      - Women at the top will push for parental leave.
      - Quotas are one tool among many.
    rebuttals:
      - text: Norway had superb childcare and added a quota, and it is hard to find what the quota did for ordinary women. Elsewhere the cheap measure gets passed and the costly one gets promised.
  - id: voluntary
    side: against
    answer_only: true
    label: progress without quotas
    claim: Boards are becoming balanced without any quota.
    paraphrases:
      - Britain got to forty per cent with voluntary targets.
      - Change is happening naturally.
      - Investors are already pushing for it.
    rebuttals:
      - text: Britain's firms moved when ministers threatened them with quotas, and it still took over a decade. Where nobody makes that threat, progress crawls or slips back.
  - id: blind-hiring
    side: against
    answer_only: true
    label: fairer recruitment instead
    claim: Fair recruitment and mentoring would work better than quotas.
    paraphrases:
      - Use blind CVs.
      - Require diverse shortlists and publish the figures.
      - Offer leadership training for women.
    rebuttals:
      - text: You cannot hide the name of a candidate for a board, where everyone knows everyone. Women have been mentored and shortlisted for decades, and what they lack is the appointment.
  - id: choices
    side: against
    answer_only: true
    label: different career choices
    claim: Fewer women reach boards because fewer choose that career.
    paraphrases:
      - Many prefer time with their families.
      - Men and women have different interests.
      - A gap doesn't prove discrimination.
    rebuttals:
      - text: A country needs only a few thousand directors, and far more women than that want the job. Wherever a quota came in, willing women were found.
  - id: outcome
    side: against
    answer_only: true
    label: opportunity and outcome
    claim: Fairness means equal opportunity and not equal outcomes.
    paraphrases:
      - Give everyone the same shot and let the chips fall.
      - You can't fight discrimination with discrimination.
      - Quotas are just reverse sexism.
    rebuttals:
      - text: There is no equal opportunity for a seat that is filled over lunch and never advertised. When the result is this lopsided for this long, the contest is what needs correcting.
  - id: bricklayers
    side: against
    answer_only: true
    label: quotas for other jobs
    claim: Nobody demands quotas for the unpleasant jobs that men dominate.
    paraphrases:
      - Why no quota for bin collectors or miners?
      - What about men in nursing?
      - Feminists only want equality in the cushy jobs.
    rebuttals:
      - text: I would welcome more women bricklayers and more men in nursing. Boards come first because they hold power over everyone else's job, including those.
  - id: made-it
    side: against
    answer_only: true
    label: women who made it
    claim: Able women reach the top without any quota.
    paraphrases:
      - Look at Mary Barra and Indra Nooyi.
      - Thatcher didn't need one.
      - It's patronising to say women need special help.
    rebuttals:
      - text: You can name them because they are so few. A woman should not have to be extraordinary to get a seat that a merely competent man gets routinely.
  - id: no-profit
    side: against
    answer_only: true
    label: the unproven business case
    claim: There is no good evidence that quotas improve company performance.
    paraphrases:
      - Those diversity studies are only correlation.
      - Share prices fell in Norway.
      - If it paid, firms would do it already.
    rebuttals:
      - text: Quota firms have gone on doing about as well as before, which tells you that the women were up to the job all along. Fairness need not turn a profit to be owed.
  - id: illegal
    side: against
    answer_only: true
    label: equality law
    claim: Board quotas conflict with the law against sex discrimination.
    paraphrases:
      - California's quota was struck down.
      - It's unconstitutional.
      - The Equality Act bans hiring by sex.
    rebuttals:
      - text: Many legal systems allow measures that correct a proven imbalance, and the European Union has passed one for boards. What the law ought to allow is the very thing that we are debating.
  - id: sectors
    side: against
    answer_only: true
    label: industries with few women
    claim: One quota cannot suit industries with very different workforces.
    paraphrases:
      - Mining and engineering have hardly any women.
      - Why forty per cent when the staff are ninety per cent male?
      - One size doesn't fit all.
    rebuttals:
      - text: A mining company's board is not made up of miners. It needs people who know finance, law and risk, and those professions are full of women.
  - id: think-alike
    side: against
    answer_only: true
    label: diversity of thought
    claim: A director's sex says little about how that director thinks.
    paraphrases:
      - Diversity of ideas is what matters.
      - Assuming women bring a special perspective is a stereotype.
      - Same Oxbridge background, different gender.
    rebuttals:
      - text: Women do not all think alike, but they have met things that most men have not. Having to look outside the usual circle also brings in different careers and different ideas.
  - id: red-tape
    side: against
    answer_only: true
    label: the burden on business
    claim: Quotas add red tape that makes firms less competitive.
    paraphrases:
      - Companies will move abroad.
      - It's more compliance cost and fines.
      - Government should stop meddling in business.
    rebuttals:
      - text: Boards replace their members every few years anyway, so this asks only for a wider search. Counting to four is not much of a burden on a multinational.
  - id: non-binary
    side: against
    answer_only: true
    label: sorting people by gender
    claim: Quotas force the state to sort people into gender categories.
    paraphrases:
      - What about non-binary directors?
      - Who counts as a woman?
      - People would have to declare their identity to get a job.
    rebuttals:
      - text: Firms already record gender in order to report on pay, and a quota can simply cap the share held by any one gender. A few delicate cases do not justify leaving out half the population.
