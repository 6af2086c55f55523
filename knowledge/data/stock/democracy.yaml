format: 1
id: democracy
points:
  - id: accountability
    stance: pro
    label: holding power to account
    claim: It makes the powerful answer for what they do.
    paraphrases:
      - Leaders will be held accountable.
      - If they mess up, there are finally consequences.
      - With recall elections an MP can't ignore us for five years.
      - An elected police chief can be thrown out for doing a bad job.
    paths:
      - chain: "[SUBJECT] | + strengthens | accountability | - checks | abuse of power"
        because: leaders behave differently when failure can cost them their position
        ends: bad
    impact: Most of the good is never seen. It lies in all the things that those in charge decide not to try.
    rebuttals:
      - kind: turn
        text: Leaders who must answer for every move stop making hard choices. They do what is easy to defend, and hide the rest.
      - kind: deny
        text: Accountability needs a public that is watching and can tell whom to blame. Mostly it is the organised few who watch, and leaders answer to them.
    defence: A hard choice with good reasons can be explained. The choices that cannot survive an explanation are the ones I want stopped.
    question: When those in charge get it wrong, what happens to them on your side?
  - id: representation
    stance: pro
    label: a voice for the unheard
    claim: It gives a voice to people whom politics now ignores.
    paraphrases:
      - Underrepresented groups get a seat at the table.
      - Those in power should reflect the people they serve.
      - If sixteen-year-olds could vote, politicians would care about schools.
      - A parliament full of men doesn't think about maternity care.
    paths:
      - chain: "[SUBJECT] | + broadens | representation | + produces | fair laws"
        because: decision makers have to hear from people they could once overlook
        ends: good
    impact: When a group is missing from the room, its needs are the cheapest thing to trade away.
    rebuttals:
      - kind: deny
        text: Having a voice is not the same as having power. A group can be heard politely and outvoted every time.
      - kind: shrink
        text: Those who speak for an ignored group tend to be its most comfortable members. The people you have in mind stay as unheard as before.
    defence: Even a small voice puts questions on the agenda that nobody else would raise. And in a close contest, a small bloc gets courted.
    question: Who speaks for those people now, and why would anyone listen?
  - id: turnout
    stance: pro
    label: getting people involved
    claim: It gets more people to take part in politics.
    paraphrases:
      - Turnout will go up.
      - It's a cure for apathy because people feel that they count.
      - If you could vote on your phone, far more young people would.
      - Under PR it's worth voting even in a safe seat.
    paths:
      - chain: "[SUBJECT] | + raises | political participation | + strengthens | democracy"
        because: people join in when doing so seems worth the effort
        ends: good
    impact: Politicians serve those who show up. Taking part is also a habit, so someone drawn in once may stay for life.
    rebuttals:
      - kind: shrink
        text: A rise in participation mostly comes from people who were keen already. Those who have given up on politics need more than a new way in.
      - kind: outweigh
        text: More people taking part is not the same as better decisions. A careless vote cancels a careful one.
    defence: Interest follows involvement. People start paying attention once they have a decision to make.
    question: How can a government speak for everyone when so many take no part?
  - id: money-in-politics
    stance: pro
    label: money in politics
    claim: It weakens the hold that wealthy interests have over politics.
    paraphrases:
      - The rich shouldn't be able to buy elections.
      - It takes power away from donors and lobbyists.
      - If the state funded parties, they wouldn't owe the oil companies anything.
      - A randomly chosen citizen has no campaign for billionaires to pay for.
    paths:
      - chain: "[SUBJECT] | - curbs | donor influence | - undermines | political equality"
        because: leaders have less need to please those with deep pockets
        ends: good
    impact: An equal vote means little if the options were chosen beforehand by whoever paid.
    rebuttals:
      - kind: deny
        text: Money in politics finds another route. Close one, and it flows into lobbying, friendly media and jobs after office.
      - kind: turn
        text: Money is how an unknown challenger gets heard. Weaken it, and you favour those who already have fame or office.
    defence: Each detour makes influence dearer and less certain. We do not leave the front door open because a burglar might try the window.
    question: What do you think large donors expect in return?
  - id: corruption
    stance: pro
    label: fighting corruption
    claim: It makes corruption harder to get away with.
    paraphrases:
      - There'll be less bribery and cronyism.
      - Officials won't be able to line their pockets in secret.
      - Publish ministers' tax returns and we'll see who is paying them.
      - Term limits stop a president building a network of favours.
    paths:
      - chain: "[SUBJECT] | - curbs | corruption | - drains | public services"
        because: secret favours become riskier to give and to take
        ends: good
    impact: Corruption is a tax on everyone without connections. It is paid in unbuilt roads and in jobs that go to somebody's nephew.
    rebuttals:
      - kind: deny
        text: Any measure against corruption has to be run by the people already in charge. Where they are crooked, it will be bent like everything else.
      - kind: turn
        text: Charges of corruption are a ruler's favourite weapon. Rivals get investigated, and friends somehow never do.
    defence: A corrupt deal needs everyone in it to feel safe. Raise the risk for just one of them, and it falls apart.
    question: Who gains from keeping things as they are, apart from those with something to hide?
  - id: trust
    stance: pro
    label: trust in institutions
    claim: It helps people to trust the institutions that govern them.
    paraphrases:
      - This restores faith in the system.
      - Decisions will be seen as legitimate.
      - People accept a result they voted on in a referendum even if they lost.
      - Nobody believes an election is fair when politicians draw the boundaries.
    paths:
      - chain: "[SUBJECT] | + builds | public trust | + sustains | social cooperation"
        because: people accept decisions when the process looks fair to them
        ends: good
    impact: Trust is what makes people pay their taxes, follow advice in a crisis and accept losing an election.
    rebuttals:
      - kind: deny
        text: Trust in institutions follows results. People whose wages and services are getting worse will not be won over by a better process.
      - kind: turn
        text: Promise to restore trust and you raise expectations. When life goes on much as before, people end up more cynical than they began.
    defence: No government can give everyone the result that they want. A fair process is the only thing it can offer the losers.
    question: Why should people respect decisions made in a way that they think is rigged?
  - id: checks
    stance: pro
    label: spreading power
    claim: It stops too much power from gathering in too few hands.
    paraphrases:
      - We need checks and balances.
      - No one person or party should control everything.
      - A second chamber can block a prime minister who goes too far.
      - Devolution means the capital doesn't get to decide it all.
    paths:
      - chain: "[SUBJECT] | + strengthens | checks on power | - prevent | tyranny"
        because: big decisions need the agreement of several independent players
        ends: bad
    impact: A good leader is slowed a little. A bad one is stopped before the damage is beyond repair.
    rebuttals:
      - kind: turn
        text: Spread power widely and nobody can be blamed for anything. Each body points at the next, and the public cannot tell whom to remove.
      - kind: outweigh
        text: Whatever stops a bad leader from acting stops a good one too. Dividing power protects every injustice that already exists.
    defence: A good idea can win over several bodies in time. A grab for power depends on not having to.
    question: Who stops the person at the top when they go too far?
  - id: informed-public
    stance: pro
    label: an informed public
    claim: It helps citizens to understand the issues that they are deciding.
    paraphrases:
      - Voters will be better informed.
      - It improves the quality of public debate.
      - Teach politics at school and people won't fall for slogans.
      - Televised debates let you compare the candidates for yourself.
    paths:
      - chain: "[SUBJECT] | + informs | public debate | + improves | political decisions"
        because: people get to hear claims explained and tested
        ends: good
    impact: A citizen who cannot tell what is true can be led to vote against everything that they care about.
    rebuttals:
      - kind: deny
        text: Informing citizens seldom changes their minds. People pick out whatever suits the side they were on already.
      - kind: shrink
        text: Extra information reaches those who follow politics anyway. The people who know least are the least likely to be listening.
    defence: Partisans may not move, but they rarely settle the result. The undecided do, and they can use a good reason.
    question: How can people choose well without understanding what they are choosing?
  - id: polarisation
    stance: con
    label: dividing society
    claim: It splits people into hostile camps and makes compromise harder.
    paraphrases:
      - This will divide society even more.
      - It turns everything into us against them.
      - The Brexit referendum had families not speaking for years.
      - Primaries reward the candidates who hate the other party most.
    paths:
      - chain: "[SUBJECT] | + deepens | polarisation | - blocks | compromise"
        because: people are pushed to pick a side and dig in
        ends: good
    impact: Once opponents look like enemies, people will forgive their own side anything, and shared problems go unsolved.
    rebuttals:
      - kind: deny
        text: The division is there already. Bringing a disagreement into the open does not create it, and is the only way to settle it.
      - kind: outweigh
        text: Votes for women and civil rights were bitterly divisive too. Calm is worth little if it depends on one side keeping quiet.
    defence: People can disagree without making it who they are. Once a view becomes a badge, giving an inch feels like betrayal.
    question: How do the two camps work together afterwards?
  - id: populism
    stance: con
    label: rewarding demagogues
    claim: It rewards demagogues who offer simple answers and someone to blame.
    paraphrases:
      - This plays into the hands of populists.
      - Extremists will get a platform and gain support.
      - Proportional representation lets the far right into parliament.
      - Elect judges and the one who shouts loudest about crime wins.
    paths:
      - chain: "[SUBJECT] | + empowers | demagogues | - erode | democratic norms"
        because: an angry slogan travels faster than a careful explanation
        ends: good
    impact: When the easy answers fail, a demagogue does not apologise. The blame moves to the courts, the press or a minority.
    rebuttals:
      - kind: turn
        text: Demagogues thrive on the feeling that ordinary people are being managed and ignored. Refusing things for fear of populists is what feeds that feeling.
      - kind: deny
        text: Populists rise on real grievances, such as lost jobs and broken promises. They will find an audience with or without this.
    defence: Grievances are always there. What matters is whether the system rewards the person who solves them or the person who inflames them.
    question: What stops the loudest and least honest voice from gaining the most?
  - id: expertise
    stance: con
    label: sidelining expertise
    claim: It takes complex decisions away from those who understand them best.
    paraphrases:
      - Leave it to the experts.
      - Most people don't know enough to make this call.
      - Voters can't be expected to read a thousand-page trade treaty.
      - Term limits throw out MPs just as they've learned the job.
    paths:
      - chain: "[SUBJECT] | - sidelines | expertise | + underpins | sound decisions"
        because: years of experience count for less than being persuasive
        ends: good
    impact: A mistake on a technical question can take years to show, and everybody lives with it, whoever made it.
    rebuttals:
      - kind: deny
        text: Experts can tell us what is likely to happen. They have no special knowledge of what is worth having, and that is what big decisions turn on.
      - kind: turn
        text: Experts have their own interests and blind spots, and seldom live with the results. Outsiders often see what they have missed.
    defence: Facts and values do not come in separate boxes. You cannot choose between options without understanding what each will do.
    question: Why is knowledge essential for a surgeon but optional here?
  - id: instability
    stance: con
    label: unstable government
    claim: It makes it harder to form a government that can get things done.
    paraphrases:
      - We'd have gridlock and chaos.
      - Nothing would ever get passed.
      - Coalitions keep collapsing and you get an election every year.
      - If the senate can veto everything, even the budget gets stuck.
    paths:
      - chain: "[SUBJECT] | + causes | political deadlock | - delays | urgent action"
        because: more players get the chance to block or reopen a decision
        ends: good
    impact: Problems do not wait while politicians haggle. Voters who see nothing done start to wish for a strongman.
    rebuttals:
      - kind: turn
        text: A government that has to win wider agreement makes laws that last. The real instability is each strong government tearing up the work of the last.
      - kind: outweigh
        text: Getting things done is only good if they are the right things. I will accept slower government in return for fewer disasters.
    defence: Needing more agreement does not always bring wisdom. Often it lets the smallest holdout name its price.
    question: What happens in a crisis when nobody can agree?
  - id: majority-tyranny
    stance: con
    label: outvoted minorities
    claim: It lets the majority override the interests of minorities.
    paraphrases:
      - That's tyranny of the majority.
      - Small groups will always be outvoted.
      - Put gay rights to a referendum and straight people decide them.
      - Without the electoral college the cities would ignore rural states.
    paths:
      - chain: "[SUBJECT] | - weakens | minority protections | - prevent | discrimination"
        because: the largest group can win without listening to anyone else
        ends: bad
    impact: A group that will always be outnumbered cannot just wait for the next vote. It loses every time.
    rebuttals:
      - kind: deny
        text: The majority is not one fixed bloc. It is a shifting alliance of minorities, each of which knows that it will need the others again.
      - kind: turn
        text: If the majority does not decide, some minority does. That is usually the rich and well connected, and rarely the vulnerable.
    defence: Alliances shift on taxes and roads. On faith, language or race, the same people can lose for generations.
    question: What protects a group that can never win a vote?
  - id: short-termism
    stance: con
    label: short-term thinking
    claim: It pushes leaders to chase quick popularity and neglect the long term.
    paraphrases:
      - Politicians will only think about the next election.
      - Nobody will take the painful decisions that pay off later.
      - Let ministers set interest rates and they'll cut them before every vote.
      - With yearly elections no one would ever reform pensions.
    paths:
      - chain: "[SUBJECT] | + encourages | short-term thinking | - undermines | long-term investment"
        because: leaders are judged before slow results have time to show
        ends: good
    impact: The bill goes to the young and the unborn, who had no say in running it up.
    rebuttals:
      - kind: deny
        text: Voters have children and pensions, and care about the long term. They will back a sacrifice when someone honestly explains it.
      - kind: turn
        text: Leaders freed from the need to be popular do not start serving the future. They start serving themselves.
    defence: People do care about the future, but they can see a cost today and only hear promises about tomorrow. A rival will always offer to spare them the cost.
    question: Who would take a decision that hurts now and pays off in twenty years?
  - id: unelected
    stance: con
    label: unelected power
    claim: It shifts power to people whom voters cannot remove.
    paraphrases:
      - That's undemocratic, because nobody elected them.
      - Decisions get made by an elite with no mandate.
      - Why should nine judges overrule a whole parliament?
      - Tech bosses shouldn't be the ones deciding what we can say.
    paths:
      - chain: "[SUBJECT] | - weakens | democratic control | + protects | the public interest"
        because: key decisions are taken out of reach of the ballot box
        ends: good
    impact: People must live under decisions that they had no part in and have no peaceful way to reverse.
    rebuttals:
      - kind: turn
        text: Not facing voters is what lets someone make an honest, unpopular call. That is why we do not elect auditors or referees.
      - kind: shrink
        text: Unelected bodies still work within laws that elected ones write. If they overreach, their power can be taken back.
    defence: A referee applies rules that others have made. Choosing between people's interests is politics, and those who do it should face the people.
    question: If they get it badly wrong, how do we get rid of them?
  - id: incumbents
    stance: con
    label: entrenching those in power
    claim: It helps those already in power to keep challengers out.
    paraphrases:
      - The ruling party will rig it in its own favour.
      - It entrenches the establishment.
      - Funding parties by past votes means a new party never gets started.
      - The government will write voter ID rules that hit the other side's supporters.
    paths:
      - chain: "[SUBJECT] | + entrenches | incumbents | - stifle | political competition"
        because: those in office get to shape the details to suit themselves
        ends: good
    impact: Rulers who cannot lose have no need to listen, and discontent is left with no lawful way out.
    rebuttals:
      - kind: deny
        text: Incumbents need not control the details. Those can be left to an independent body, with rivals and courts watching.
      - kind: shrink
        text: Those in power have advantages under any arrangement, and still get thrown out. A small edge does not save a government that people are sick of.
    defence: Somebody appoints the independent body. And a small edge is enough to settle every close contest.
    question: Why would those in power design this in a way that could cost them power?
