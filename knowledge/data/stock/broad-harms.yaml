format: 1
id: broad-harms
points:
  - id: resistance
    stance: con
    label: the backlash
    claim: It provokes a backlash from those who lose out.
    paraphrases:
      - People will be angry and they'll push back.
      - The losers aren't going to take this lying down.
      - There would be huge resistance to it.
    paths:
      - chain: '[SUBJECT] | + provokes | resentment | + fuels | resistance'
        because: those who lose out will not accept it quietly
        ends: bad
    impact: People who were merely unconvinced become active opponents, and everyone else has to live with the fight.
    rebuttals:
      - kind: shrink
        text: A backlash is loudest at the start, when people can still imagine the worst. Staying angry takes effort, and most soon have other things to do.
      - kind: outweigh
        text: Almost anything worth doing upsets somebody. If a backlash is reason enough to stop, whoever is angriest gets a veto over the rest of us.
    defence: Anger fades when the loss turns out to be imaginary. People who really have lost something get a fresh reminder every day.
    question: What do you expect those who lose out to do next?
  - id: effort
    stance: con
    label: effort better spent
    claim: It uses up time and goodwill that more useful changes need.
    paraphrases:
      - This isn't the hill to die on.
      - All that energy could go into something more worthwhile.
      - You have to pick your battles, and this one isn't worth it.
    paths:
      - chain: '[SUBJECT] | - drains | time and goodwill | + enable | more useful changes'
        because: anything this contested has to be fought for and defended
        ends: good
    impact: Those who need something else more badly are left waiting until this fight is over.
    rebuttals:
      - kind: deny
        text: Effort saved here does not move to your favourite cause. People work for what they care about, and if you take that away many just stop.
      - kind: turn
        text: Goodwill grows when people see something achieved. Winning one hard argument makes them readier to back you in the next.
    defence: Even a win leaves people tired and favours spent. You can only ask the same people for so much before they stop answering.
    question: Of all the things worth fighting for, why does this one come first?
  - id: job-done
    stance: con
    label: the risk of complacency
    claim: It lets people feel that the job is done when it is not.
    paraphrases:
      - Everyone will pat themselves on the back and move on.
      - It's a token gesture that takes the pressure off.
      - People will think the problem's solved and stop trying.
    paths:
      - chain: '[SUBJECT] | + breeds | complacency | - stalls | deeper reform'
        because: one visible step lets people feel that the job is done
        ends: good
    impact: Those who still have the problem must now persuade everybody all over again that it exists.
    rebuttals:
      - kind: turn
        text: A first step tends to whet the appetite. It shows that things can move, and it is getting nowhere that makes people give up.
      - kind: outweigh
        text: To avoid complacency you would turn down a real gain in the hope of a perfect one. People could wait for ever and get neither.
    defence: The committed few will carry on. Deeper change also needs the half-interested many, and they leave as soon as they have something to point to.
    question: Once people feel that this has been dealt with, who keeps pushing for the rest?
  - id: surprises
    stance: con
    label: unintended consequences
    claim: It creates new problems that nobody planned for.
    paraphrases:
      - This could easily backfire.
      - There will be knock-on effects you haven't thought of.
      - You fix one thing and break three others.
    paths:
      - chain: '[SUBJECT] | + invites | unintended consequences | + create | new problems'
        because: people respond to a change in ways that nobody planned
        ends: bad
    impact: A harm that nobody expected is one that nobody is watching for, so it grows before anyone steps in.
    rebuttals:
      - kind: deny
        text: Every course has unplanned effects, including yours, and some of them are welcome. A worry that fits both sides equally cannot decide between them.
      - kind: shrink
        text: People do not stand still while side effects pile up. They notice and adjust, so most surprises are passing problems.
    defence: Surprises are not evenly good and bad. Where many things depend on each other, an accident is far likelier to break something than to mend it.
    question: What happens if people do not react in the way that you need them to?
  - id: precedent
    stance: con
    label: the precedent
    claim: It sets a precedent that people with worse motives will use.
    paraphrases:
      - It's a slippery slope.
      - If we accept this, where does it stop?
      - You're opening a door that the wrong people will walk through.
    paths:
      - chain: '[SUBJECT] | + sets | a dangerous precedent | + invites | future abuse'
        because: the same reasoning will be open to people with worse motives
        ends: bad
    impact: The next people on the receiving end will find that their best objection has already been given away.
    rebuttals:
      - kind: deny
        text: People with bad motives do not wait for a precedent. They do what they can get away with, and holding back now will not make them return the favour.
      - kind: shrink
        text: A precedent reaches only as far as the reasons behind it. We can accept a good case and refuse a bad one, as we do every day.
    defence: Even people with bad motives need others to go along with them. That is far easier when they can say that it has been done before.
    question: Would you accept the same reasoning from the person you trust least?
  - id: evasion
    stance: con
    label: ways round it
    claim: It teaches people to get round the rules.
    paraphrases:
      - People will just find a loophole.
      - It's far too easy to dodge.
      - You could never make everyone stick to it.
    paths:
      - chain: '[SUBJECT] | + invites | evasion | - undermines | respect for the rules'
        because: those with most at stake will look hardest for a way round
        ends: good
    impact: Those who keep to the rules watch others get away with it, and start to wonder why they bother.
    rebuttals:
      - kind: shrink
        text: Getting round a rule takes effort and nerve, and most people take the easy path. A few dodgers leave most of the benefit standing.
      - kind: turn
        text: If people have to work to get round it, it is plainly getting in their way. On your side they do the same thing with no trouble at all.
    defence: The people who go along with it were seldom the problem. Those who matter most have most reason to find a gap, and others follow them through.
    question: What stops the most determined people from going round it?
  - id: discretion
    stance: con
    label: official discretion
    claim: It gives officials a discretion that they can abuse.
    paraphrases:
      - Who gets to decide what counts?
      - It'll be applied selectively against people they don't like.
      - That leaves far too much to the whim of whoever is in charge.
    paths:
      - chain: '[SUBJECT] | + widens | official discretion | + invites | abuse of power'
        because: somebody has to decide all the borderline cases
        ends: bad
    impact: How you are treated comes to depend on whether the person deciding happens to like you.
    rebuttals:
      - kind: shrink
        text: Most cases are clear and leave officials nothing to choose. In the few that remain, they can be made to give reasons that others can check.
      - kind: turn
        text: Discretion is what lets somebody spare the case that does not fit. Take the judgement out and you get harsh results that nobody may correct.
    defence: A biased decision is easy to dress in respectable reasons. And those likeliest to be picked on are the least able to challenge it.
    question: Who decides the borderline cases, and who checks on them?
  - id: lines
    stance: con
    label: arbitrary lines
    claim: It draws an arbitrary line between very similar cases.
    paraphrases:
      - Where do you draw the line?
      - Any cut-off you pick is going to be random.
      - Why this and not all the other things just like it?
    paths:
      - chain: '[SUBJECT] | + forces | arbitrary distinctions | + breed | a sense of injustice'
        because: very similar cases will fall on opposite sides of the line
        ends: bad
    impact: Somebody loses out over a trivial difference, and nobody can give them a reason that they could accept.
    rebuttals:
      - kind: deny
        text: A blurred boundary does not make a distinction arbitrary. Nobody can name the moment when day ends, and noon still differs from midnight.
      - kind: outweigh
        text: Any line gets a few close cases wrong. Refusing to draw one gets a great many obvious cases wrong.
    defence: Real cases bunch in the middle, and the obvious extremes are rare. The more that hangs on a line, the better the reason for it has to be.
    question: What would you say to somebody who falls just on the wrong side of your line?
  - id: blunt
    stance: con
    label: one size for all
    claim: It gives one answer to people whose circumstances are very different.
    paraphrases:
      - One size doesn't fit all.
      - It's too blunt an instrument.
      - What works for some people is totally wrong for others.
    paths:
      - chain: '[SUBJECT] | + produces | unfair results | + breed | resentment'
        because: no single answer suits everybody's circumstances
        ends: bad
    impact: People in unusual circumstances are made worse off for the sake of an average that never described them.
    rebuttals:
      - kind: shrink
        text: Circumstances differ, but seldom in the way that matters here. A few unusual cases call for a few exceptions, and the general answer stands.
      - kind: turn
        text: One answer for everybody is a protection. When it all depends on circumstances, those who are best at pleading their own come out ahead.
    defence: Exceptions only cover the cases that somebody thought of. Each odd case is rare, but together they make up a great many people.
    question: What happens to the people whom your answer plainly does not suit?
  - id: choice
    stance: con
    label: losing the choice
    claim: It takes a choice away from the people who must live with it.
    paraphrases:
      - People should be able to decide for themselves.
      - It's my life and it should be up to me.
      - This takes away our freedom.
    paths:
      - chain: '[SUBJECT] | - narrows | personal freedom | + underpins | human dignity'
        because: a choice is taken from the people who must live with it
        ends: good
    impact: People bear the results of a decision that was not theirs, as if their own judgement counted for nothing.
    rebuttals:
      - kind: outweigh
        text: Few choices touch only the person who makes them. Others have to live with the results too, and their freedom counts just as much.
      - kind: shrink
        text: Options are not all equally precious. Losing this one leaves people in charge of nearly everything that shapes their lives.
    defence: Nearly every choice affects somebody else, so that alone cannot justify taking it. And only the person who loses an option knows what it was worth to them.
    question: Who knows better than the people themselves what is good for them?
  - id: overheads
    stance: con
    label: the running costs
    claim: It swallows public money that essential services need.
    paraphrases:
      - Who's going to pay for all this?
      - The admin and enforcement would cost a fortune.
      - It's more bureaucracy at the taxpayer's expense.
    paths:
      - chain: '[SUBJECT] | - drains | public money | + pays for | essential services'
        because: somebody has to be paid to run it and police it
        ends: good
    impact: The bill is met by people who wait longer for a service that they cannot do without.
    rebuttals:
      - kind: turn
        text: You count the cost of running it and leave out the cost of going without. Neglected problems land on those same essential services.
      - kind: shrink
        text: Most of the expense comes in setting things up. Once it is routine, it is a sliver of public spending that no essential service will stand or fall by.
    defence: The running costs come every year, whether or not the benefits do. And a stretched service feels even a small cut.
    question: What would you spend less on in order to run this?
  - id: disputes
    stance: con
    label: endless disputes
    claim: It ties people up in long disputes over the details.
    paraphrases:
      - They'll be arguing about it for years.
      - Every little detail is going to be challenged.
      - It'll get bogged down in wrangling.
    paths:
      - chain: '[SUBJECT] | + invites | long disputes | - waste | time and money'
        because: everyone with something to lose will contest the details
        ends: good
    impact: Everybody pays for the quarrel, and it is won by whoever can afford to keep going longest.
    rebuttals:
      - kind: shrink
        text: The first few disputes settle the details for everyone who follows. That cost comes once, and the benefit carries on.
      - kind: turn
        text: A dispute means that somebody has a chance to make their case. The quiet that you prefer may just be the same side losing every time.
    defence: Each answer opens another question. People who gain from delay do not even need to win, so they have no reason to stop.
    question: Why would anybody with something to lose let the details go unchallenged?
  - id: upheaval
    stance: con
    label: upended plans
    claim: It upsets plans that people made in good faith.
    paraphrases:
      - It would cause massive disruption.
      - You're pulling the rug out from under people.
      - Nobody can plan ahead with that much uncertainty.
    paths:
      - chain: '[SUBJECT] | + creates | uncertainty | - disrupts | long-term plans'
        because: people have arranged their affairs around things as they are
        ends: good
    impact: Those who planned furthest ahead lose most, and they learn not to commit themselves again.
    rebuttals:
      - kind: shrink
        text: People revise their plans all the time. The upset lasts until they have adjusted, and the gain lasts long after that.
      - kind: outweigh
        text: Somebody has built plans around every arrangement, however bad. Their convenience cannot bind all those whom it serves poorly.
    defence: Some commitments cannot be remade. What you call a period of adjustment can be years that somebody never gets back.
    question: What do you offer the people who relied on things staying as they were?
  - id: weakest
    stance: con
    label: the widening gap
    claim: It widens the gap between the well-off and everybody else.
    paraphrases:
      - The rich will be fine and the poor will suffer.
      - It hits the people with the least the hardest.
      - This only works for the privileged.
    paths:
      - chain: '[SUBJECT] | + widens | inequality | + breeds | resentment'
        because: people with money and connections adapt far better than the rest
        ends: bad
    impact: The loss falls on those with least to spare, and each setback leaves them less able to meet the next.
    rebuttals:
      - kind: deny
        text: The well-off cope better with everything, including your alternative. That gap comes from their money and connections, which they keep whichever of us wins.
      - kind: turn
        text: The well-off can already buy their way out of a bad arrangement. Everybody else is stuck with it, and so has most to gain from a better one.
    defence: An advantage matters most when there is something to adapt to. This gives those who are ahead one more occasion to use theirs.
    question: How is somebody with no money and no connections supposed to cope with this?
  - id: camps
    stance: con
    label: deeper division
    claim: It splits people into rival camps that will not compromise.
    paraphrases:
      - It's really divisive.
      - This just turns it into us against them.
      - People will get even more polarised.
    paths:
      - chain: '[SUBJECT] | + deepens | division | - blocks | compromise'
        because: people who feel strongly about it are pushed into rival camps
        ends: good
    impact: People who have to get along stop listening to each other, even on matters where they could agree.
    rebuttals:
      - kind: deny
        text: People fall into camps because they already disagree. This makes the disagreement visible, and it would be just as deep if it were hidden.
      - kind: outweigh
        text: Avoiding division usually means asking one camp to put up with things in silence. I would rather have the argument than a peace on those terms.
    defence: People can disagree for years and still get on. Once they have to declare a side, giving an inch looks like betrayal.
    question: Once people have picked their camps, what brings them back together?
  - id: ammunition
    stance: con
    label: ammunition for critics
    claim: It hands hostile critics exactly the ammunition that they want.
    paraphrases:
      - You're playing right into your opponents' hands.
      - One bad story will be used to discredit the whole thing.
      - The critics will have a field day.
    paths:
      - chain: '[SUBJECT] | + arms | hostile critics | - erode | public support'
        because: the worst example is always the one that makes the news
        ends: good
    impact: Everyone involved is judged by the worst case, and loses support that took years to earn.
    rebuttals:
      - kind: deny
        text: Hostile critics are never short of ammunition. Deny them this and they will pick something else, for the same audience that already agreed with them.
      - kind: outweigh
        text: If you do only what your critics cannot attack, you have put them in charge. Support is worth little if you never dare to use it.
    defence: Critics will always attack, but they are not always believed. A real example wins them the undecided people whom bluster never could.
    question: What will the undecided think when the worst example is all that they have heard?
  - id: legitimacy
    stance: con
    label: lost trust
    claim: It costs the trust of people who see it as unfair.
    paraphrases:
      - People will lose faith in the whole thing.
      - Nobody is going to see this as legitimate.
      - If it feels unfair, they'll stop cooperating.
    paths:
      - chain: '[SUBJECT] | - erodes | public trust | + sustains | cooperation'
        because: many of those affected will see it as unfair
        ends: good
    impact: People who feel wronged stop helping willingly, and everything that relied on them gets harder.
    rebuttals:
      - kind: shrink
        text: Trust rests on a long record, and one disagreement seldom breaks it. People go on cooperating with plenty that they would not have chosen.
      - kind: turn
        text: You count only those who find this unfair. Others find the alternative unfair, and their trust drains away for as long as they are ignored.
    defence: People can accept losing when they think that it was fair. Feeling cheated is different, because it changes how they read everything afterwards.
    question: Why should people keep cooperating once they believe that they have been treated unfairly?
  - id: moderates
    stance: con
    label: losing the moderates
    claim: It drives away the moderate supporters whom lasting change depends on.
    paraphrases:
      - It's too extreme for most people.
      - You'll lose the middle ground.
      - Going too far too fast puts off potential allies.
    paths:
      - chain: '[SUBJECT] | - alienates | moderate supporters | + deliver | lasting change'
        because: it goes further than most people are ready to go
        ends: good
    impact: Those who need change are left with a few devoted friends, and too few to make anything last.
    rebuttals:
      - kind: turn
        text: Moderates stand in the middle of whatever is on offer. A bolder position moves that middle, and makes yesterday's demand look reasonable.
      - kind: shrink
        text: Supporters who leave as soon as anything is asked of them were not going to deliver much. The work is done by those who care enough to stay.
    defence: The middle only moves while it is still listening. Go too far ahead and people turn to the other side for reassurance.
    question: Whom does this win over who was not already with you?
  - id: undo
    stance: con
    label: no way back
    claim: It risks a mistake that cannot be undone.
    paraphrases:
      - Once it's done there's no going back.
      - You can't put the genie back in the bottle.
      - If you're wrong, the damage is permanent.
    paths:
      - chain: '[SUBJECT] | + risks | irreversible mistakes | + leave | lasting regret'
        because: such a step is far easier to take than to undo
        ends: bad
    impact: If this is wrong, people go on suffering for it long after everybody has seen the error.
    rebuttals:
      - kind: turn
        text: Passing something up can be just as final as doing it. The time is gone and the chance may not return, so your side has its own permanent mistakes.
      - kind: shrink
        text: Very little happens all at once. Trouble shows itself along the way, and people can change course well before the damage is permanent.
    defence: If we hold back and are wrong, we can usually still go ahead later. If we go ahead and are wrong, knowing better is no help.
    question: If you turn out to be wrong, what is the way back?
  - id: retaliation
    stance: con
    label: the risk of retaliation
    claim: It pushes those on the receiving end to hit back.
    paraphrases:
      - They'll just retaliate.
      - It turns into tit for tat.
      - This is only going to escalate things.
    paths:
      - chain: '[SUBJECT] | + invites | retaliation | + escalates | conflict'
        because: those on the receiving end cannot afford to look weak
        ends: bad
    impact: Each blow justifies the next, until both sides have lost more than the quarrel was ever worth.
    rebuttals:
      - kind: shrink
        text: Hitting back is costly for them too. They have every reason to threaten loudly, make a gesture and leave it there.
      - kind: turn
        text: Give way for fear of retaliation and you teach people that threats work. That brings you more threats, over smaller things.
    defence: People will bear a heavy cost sooner than be seen to back down. And what one side means as a gesture, the other takes as an attack.
    question: When they hit back, what is your next move?
  - id: hidden
    stance: con
    label: driving it underground
    claim: It drives behaviour out of sight, where abuse goes unchecked.
    paraphrases:
      - It'll just go underground.
      - People will carry on doing it in secret.
      - You don't stop it, you only hide it.
    paths:
      - chain: '[SUBJECT] | + encourages | secrecy | + hides | the worst abuses'
        because: people who are determined to carry on will do it out of sight
        ends: bad
    impact: Anyone who gets hurt has no witnesses, and cannot ask for help without giving themselves away.
    rebuttals:
      - kind: shrink
        text: Hiding something is a lot of trouble, and most people will not bother. A small hidden remnant does less harm than something open and widespread.
      - kind: deny
        text: The worst abuses are hidden either way, because those behind them never wanted witnesses. Openness only ever showed us the people with nothing to fear.
    defence: Those who give up easily were the least dangerous. The rest carry on, and now everyone around them has a reason to keep quiet too.
    question: How will you find out who is being hurt once nobody dares to say?
  - id: game
    stance: con
    label: gaming the system
    claim: It rewards people who play the system at the expense of the honest.
    paraphrases:
      - People will just game it.
      - It's wide open to cheats.
      - Some people are bound to take advantage and fake it.
    paths:
      - chain: '[SUBJECT] | + invites | manipulation | - cheats | honest people'
        because: whoever stands to gain will learn to play the system
        ends: good
    impact: Honest people have to choose between falling behind and joining in.
    rebuttals:
      - kind: outweigh
        text: Anything of value attracts a few cheats. Giving it up to spite them hurts the honest majority far more than the cheats ever could.
      - kind: shrink
        text: A trick for playing the system works best while it is rare. Once it is common enough to matter, it is common enough to be spotted and stopped.
    defence: Cheating does not stay rare when it pays. Each person who gets away with it shows others how, and they learn faster than anyone can stop them.
    question: How would you tell an honest person from one who has learnt to look honest?
  - id: stigma
    stance: con
    label: singling people out
    claim: It marks one group out for stigma.
    paraphrases:
      - It puts a label on people.
      - They'll be looked down on and treated differently.
      - This makes a target of one group.
    paths:
      - chain: '[SUBJECT] | + feeds | stigma | + leads to | discrimination'
        because: one group is singled out from everybody else
        ends: bad
    impact: People are judged by a label before they have said a word, and it follows them everywhere.
    rebuttals:
      - kind: deny
        text: Stigma comes from what people already believe about a group. Those who look down on it did so before, and would find a reason without this.
      - kind: turn
        text: Treating a difference as unmentionable is what makes it seem shameful. Dealing with it openly is how it becomes ordinary.
    defence: Prejudice may be there already, but it grows bolder when it seems to be confirmed. Singling people out tells everyone that the difference matters.
    question: Would you want to be one of the people singled out?
  - id: false-hope
    stance: con
    label: false hope
    claim: It promises relief while leaving the deeper causes untouched.
    paraphrases:
      - It's just a sticking plaster.
      - This treats the symptom and not the cause.
      - You're getting people's hopes up and nothing will really change.
    paths:
      - chain: '[SUBJECT] | + raises | false hopes | + end in | disillusionment'
        because: the deeper causes of the problem are left untouched
        ends: bad
    impact: People who believed in it keep their problem and lose their faith that anything could help.
    rebuttals:
      - kind: outweigh
        text: Relief is worth having even when it is not a cure. Deeper causes take a long time to shift, and people have to live in the meantime.
      - kind: deny
        text: People can tell a help from a miracle, so partial relief does not leave them disillusioned. What does is being offered nothing until everything can be fixed.
    defence: Nobody wins support by promising to help a little. It is held up as the answer, and that is how it will be judged when the problem stays.
    question: Which cause of the problem does this actually remove?
  - id: good-with-bad
    stance: con
    label: losing the good too
    claim: It sweeps away the good cases along with the bad.
    paraphrases:
      - You're throwing the baby out with the bathwater.
      - A few bad examples shouldn't ruin it for everyone.
      - Fix the bad parts and keep what works.
    paths:
      - chain: '[SUBJECT] | - destroys | real benefits | + improve | ordinary lives'
        because: the good cases are swept away along with the bad
        ends: good
    impact: People lose something that was serving them well because it went wrong for somebody else.
    rebuttals:
      - kind: deny
        text: Keeping only the good cases is not on offer. They are hard to tell from the bad until afterwards, and every bad one claims to be the exception.
      - kind: shrink
        text: What is valuable in the good cases can usually be had in another way. People find that way, so much less is lost than you suggest.
    defence: We are both able to describe the bad cases, so they can be told apart. Doing that is more work, but it is no excuse for destroying the rest.
    question: Why not deal with the bad cases and leave the good ones alone?
  - id: gap
    stance: con
    label: worse substitutes
    claim: It leaves a need that something worse will fill.
    paraphrases:
      - People will just switch to something worse.
      - The demand doesn't go away.
      - What's going to replace it?
    paths:
      - chain: '[SUBJECT] | + leaves | unmet needs | + invite | worse substitutes'
        because: people still want what they were getting before
        ends: bad
    impact: Those whose need is greatest end up taking whatever they can get.
    rebuttals:
      - kind: deny
        text: Much of what looks like a need is habit and convenience. When the easy option goes, many people lose interest and never seek a substitute.
      - kind: turn
        text: An unmet need is also an opening for something better. Good substitutes seldom get a chance while the familiar option fills the space.
    defence: The casual may lose interest, but those who really relied on it will not. If they had something better to turn to, they would have turned already.
    question: Where do you expect people to go for what they were getting before?
  - id: safeguard
    stance: con
    label: the lost safeguard
    claim: It removes a safeguard that vulnerable people rely on.
    paraphrases:
      - Those limits exist for a reason.
      - You're taking away the safety net.
      - The most vulnerable will be left with no protection.
    paths:
      - chain: '[SUBJECT] | - removes | a safeguard | + protects | vulnerable people'
        because: the old limits were there because people got hurt
        ends: good
    impact: The strong will hardly notice that it has gone, and those who cannot defend themselves will notice first.
    rebuttals:
      - kind: deny
        text: A limit can outlive the danger that it was meant for. It survives because nobody wants the blame for lifting it, long after it has stopped protecting anyone.
      - kind: turn
        text: What you call a safeguard also shuts off options. Vulnerable people have the fewest to begin with, so they are often the ones it traps.
    defence: A safeguard that works always looks unnecessary, because the harm is not happening. That is no sign that the danger has gone.
    question: What protects those people once the safeguard has gone?
  - id: upper-hand
    stance: con
    label: exploiting the weak
    claim: It lets the stronger party exploit the weaker.
    paraphrases:
      - Desperate people will be taken advantage of.
      - There's a huge power imbalance.
      - Whoever has the upper hand will abuse it.
    paths:
      - chain: '[SUBJECT] | + enables | exploitation | + causes | lasting harm'
        because: whoever has more power will use it on their own terms
        ends: bad
    impact: People who cannot walk away put up with what hurts them, and are then told that they agreed to it.
    rebuttals:
      - kind: deny
        text: Exploitation comes from having nowhere else to go. The weaker party is just as weak on your side, and the stronger simply uses another lever.
      - kind: shrink
        text: The stronger party usually needs the weaker one again, and has a name to keep. That puts a limit on how hard it pays to push.
    defence: The imbalance may be there already, but it matters how many ways there are to use it. This adds one, and gives the weaker party nothing to answer with.
    question: What can the weaker party really do if they want to say no?
  - id: normalise
    stance: con
    label: making harm seem normal
    claim: It makes harmful behaviour seem normal.
    paraphrases:
      - It sends the message that this is okay.
      - People will see it and copy it.
      - We'll get desensitised until nobody thinks it's wrong.
    paths:
      - chain: '[SUBJECT] | + normalises | harmful behaviour | + creates | new victims'
        because: people copy whatever they see being accepted
        ends: bad
    impact: More people get hurt, and when they complain they are told that everybody does it.
    rebuttals:
      - kind: deny
        text: People do not copy whatever they see. Their sense of what is normal comes from those closest to them, and one outside signal hardly shifts it.
      - kind: turn
        text: Behaviour that is in plain view can be named and challenged, and people see the harm that it does. It is what nobody mentions that carries on as normal.
    defence: Nobody has to be converted overnight. Each time something passes without objection, it is a little easier to do and a little harder to challenge.
    question: What lesson do people draw when they see this being accepted?
  - id: conform
    stance: con
    label: pressure to conform
    claim: It puts pressure on everybody to fall into line.
    paraphrases:
      - People will feel they have to go along with it.
      - It's not really optional once everyone expects it.
      - You get judged if you do things differently.
    paths:
      - chain: '[SUBJECT] | + creates | pressure to conform | + causes | anxiety'
        because: anyone who does things differently has to explain why
        ends: bad
    impact: People who want something else must either pretend or spend their lives justifying themselves.
    rebuttals:
      - kind: deny
        text: There is no world without expectations. Take this one away and people feel the same pressure to conform to whatever stands in its place.
      - kind: shrink
        text: Being expected to do something is a long way from being made to. People with a reason to differ do so, and others notice far less than they fear.
    defence: Pressure needs no force when it comes from people whose good opinion you need. Most give in before anyone has said a word.
    question: What happens to the person who simply does not want to go along with it?
  - id: politics
    stance: con
    label: political meddling
    claim: It lets those in charge bend decisions to their own interests.
    paraphrases:
      - It'll get politicised.
      - The people at the top will use it for their own agenda.
      - Decisions will be about who benefits and not what's right.
    paths:
      - chain: '[SUBJECT] | + invites | political meddling | - distorts | sound decisions'
        because: those in charge have their own interests to serve
        ends: good
    impact: Everybody else lives with a worse decision so that somebody at the top can have an easier time.
    rebuttals:
      - kind: deny
        text: Self-interest comes with anybody who decides anything. Your alternative is run by people too, and they are no purer than mine.
      - kind: turn
        text: Those in charge have a strong interest in staying there, and failure puts that at risk. Their self-interest is a reason for them to get it right.
    defence: Those in charge only need to look successful, and only to the few who can remove them. That leaves plenty of room to serve themselves.
    question: When the right decision is awkward for those in charge, why would they take it?
  - id: gamble
    stance: con
    label: the gamble
    claim: It stakes too much on other people reacting as hoped.
    paraphrases:
      - It's way too risky.
      - What if it doesn't work out?
      - You're betting everything on the best-case scenario.
    paths:
      - chain: '[SUBJECT] | + risks | a costly failure | + leaves | lasting damage'
        because: so much depends on how other people react
        ends: bad
    impact: If the bet fails, those involved have paid the whole price and are worse off than when they began.
    rebuttals:
      - kind: deny
        text: Your side depends on how other people behave just as much as mine does. A familiar gamble only feels safer.
      - kind: outweigh
        text: Almost everything worthwhile needs somebody else to respond. Refuse every such risk and you swap a chance of failing for a certainty of gaining nothing.
    defence: Risks differ in how much has to go right and how far there is to fall. This needs several things to go right, and you control few of them.
    question: What is your fallback if the others do not play their part?
  - id: ties
    stance: con
    label: strained relationships
    claim: It strains relationships that will be needed in hard times.
    paraphrases:
      - You'll be burning bridges.
      - The people on your side will feel betrayed.
      - It's not worth falling out with those you depend on.
    paths:
      - chain: '[SUBJECT] | - strains | important relationships | + provide | support in hard times'
        because: the others involved may well feel let down
        ends: good
    impact: The loss shows only when help is needed, and by then it is too late to repair.
    rebuttals:
      - kind: shrink
        text: A relationship that matters rests on much more than one disagreement. The others have their own reasons to keep it, and those outlast the annoyance.
      - kind: turn
        text: A relationship kept by always giving way fills up with resentment. Being honest about differences is what makes it strong enough for hard times.
    defence: A relationship need not end to be damaged. People stay polite, remember being let down, and do a little less when it counts.
    question: Why would those who feel let down come to help next time?
  - id: reputation
    stance: con
    label: the damage to reputation
    claim: It damages the good name on which influence depends.
    paraphrases:
      - It's a really bad look.
      - Nobody will take them seriously after that.
      - Think what it does to their image.
    paths:
      - chain: '[SUBJECT] | - damages | reputation | + brings | influence'
        because: onlookers will put the least generous reading on it
        ends: good
    impact: Those who lose their good name stop getting a hearing, even when they are right.
    rebuttals:
      - kind: shrink
        text: Onlookers pay little attention and soon move on. A reputation is made by a whole record, and those who assume the worst had made up their minds already.
      - kind: turn
        text: Nobody is influenced by those who only ever do what looks good. A reputation for standing by something carries more weight than being inoffensive.
    defence: People who pay little attention are the very ones who remember just one thing. They keep the bad impression and never hear the explanation.
    question: How does this look to somebody who has no reason to be generous?
  - id: dependence
    stance: con
    label: growing dependence
    claim: It leaves people dependent and less able to manage for themselves.
    paraphrases:
      - People will come to rely on it too much.
      - It becomes a crutch.
      - They'll never learn to stand on their own two feet.
    paths:
      - chain: '[SUBJECT] | + creates | dependence | - weakens | self-reliance'
        because: people stop doing for themselves what is done for them
        ends: good
    impact: People end up at the mercy of something that they do not control and can no longer do without.
    rebuttals:
      - kind: turn
        text: Having one thing taken care of frees people to take on others. They attempt more for themselves when there is something to rely on.
      - kind: shrink
        text: Everybody depends on countless things that they could not provide alone. One more does not make them helpless, and they can relearn what they need to.
    defence: Relying on something is harmless while you could still walk away. Abilities fade when they are not used, and people only find out once the support has gone.
    question: How do people manage on the day when it is no longer there?
  - id: bystanders
    stance: con
    label: innocent bystanders
    claim: It puts the cost on people who did nothing wrong.
    paraphrases:
      - Innocent people end up paying the price.
      - Why should they suffer when it isn't their fault?
      - It hurts the wrong people.
    paths:
      - chain: '[SUBJECT] | + causes | needless hardship | + breeds | bitterness'
        because: the cost falls on people who did nothing wrong
        ends: bad
    impact: People suffer for something that they did not cause and could have done nothing to avoid.
    rebuttals:
      - kind: outweigh
        text: Blameless people bear the cost of your alternative too. We are just used to overlooking them, and the fair course is the one that hurts the fewest.
      - kind: deny
        text: Bearing a cost is different from being blamed. We all carry some share of burdens that we did not cause, and others carry theirs for us.
    defence: Putting a burden on somebody takes more justifying than failing to lift one. These people never agreed to be the price of your benefit.
    question: Why should these people in particular be the ones who pay?
  - id: box-ticking
    stance: con
    label: going through the motions
    claim: It gets people going through the motions instead of really changing.
    paraphrases:
      - It'll just be a box-ticking exercise.
      - People will do the bare minimum.
      - You get lip service and nobody means it.
    paths:
      - chain: '[SUBJECT] | + encourages | box-ticking | - crowds out | real change'
        because: people who are pushed into something do the bare minimum
        ends: good
    impact: Those who needed real change get a show of it, and the show is used to answer their complaints.
    rebuttals:
      - kind: turn
        text: Going through the motions is how most habits begin. People act first, get used to it, and come to believe in what they are doing.
      - kind: outweigh
        text: Somebody who does the bare minimum would otherwise have done less. A grudging improvement still helps the people on the other end of it.
    defence: The habit that people form is the habit of looking compliant. Even those who would have done more learn that the minimum is enough.
    question: Why would anybody do more than it takes to be left alone?
  - id: investment
    stance: con
    label: lost investment
    claim: It scares off the investment that creates jobs.
    paraphrases:
      - Businesses will take their money elsewhere.
      - It's bad for the economy and people will lose work.
      - Nobody will want to invest.
    paths:
      - chain: '[SUBJECT] | - deters | investment | + creates | jobs'
        because: money moves to wherever the risks and costs are lowest
        ends: good
    impact: Investors can go elsewhere, and the people who needed the work mostly cannot.
    rebuttals:
      - kind: shrink
        text: Investors weigh customers, skills and much else, and one factor seldom tips the balance. Threatening to leave is free, while leaving is expensive.
      - kind: deny
        text: Money that is put off one use does not vanish. It is invested in something else, and creates jobs there.
    defence: Nobody has to pack up and leave. The next project simply goes somewhere else, and the people who would have worked on it never find out.
    question: Why would an investor accept the extra risk when there are other places to go?
  - id: quality
    stance: con
    label: falling standards
    claim: It lowers standards by letting something other than quality decide.
    paraphrases:
      - The quality is going to drop.
      - It should be about what's best and nothing else.
      - You're lowering the bar.
    paths:
      - chain: '[SUBJECT] | - lowers | standards | + protect | the public'
        because: something other than quality starts to decide the outcome
        ends: good
    impact: People who cannot check the quality for themselves get something worse without knowing it.
    rebuttals:
      - kind: deny
        text: Quality never decides alone, since habit, luck and convenience always have a say. You are comparing this with a pure contest that does not exist.
      - kind: shrink
        text: Caring about a second thing does not mean dropping the first. Several options are usually good enough, and choosing among them costs very little quality.
    defence: If the best would win anyway, the other consideration changes nothing. It only makes a difference when it picks something worse.
    question: When quality points one way and this points the other, which wins?
  - id: crowd-out
    stance: con
    label: squeezing out alternatives
    claim: It squeezes out the other approaches that people could have chosen.
    paraphrases:
      - Everything else gets pushed aside.
      - It takes over and the other options don't get a look in.
      - We'd be putting all our eggs in one basket.
    paths:
      - chain: '[SUBJECT] | - crowds out | the alternatives | + offer | real choice'
        because: one approach gets the attention that others also need
        ends: good
    impact: People who would have been better served by something else find that it is no longer there.
    rebuttals:
      - kind: deny
        text: Different approaches suit different people, so they can live side by side. An alternative that people really value keeps its following.
      - kind: turn
        text: When one approach draws people away from the others, that is often choice at work. Holding it back to protect its rivals denies them the one that they prefer.
    defence: An approach can win just by being the most visible. Its rivals need a certain following to survive, and they go under while people still want them.
    question: What keeps the alternatives alive once this has all the attention?
  - id: simplify
    stance: con
    label: the simple story
    claim: It squeezes a complicated reality into one simple story.
    paraphrases:
      - It's not that black and white.
      - That's a massive oversimplification.
      - All the nuance gets lost.
    paths:
      - chain: '[SUBJECT] | + encourages | simplistic thinking | + leads to | bad decisions'
        because: a complicated reality is squeezed into one story
        ends: bad
    impact: People act confidently on a wrong picture, and whoever was left out of it suffers the result.
    rebuttals:
      - kind: outweigh
        text: Nobody can act on every complication at once. A simple story that is mostly right guides people better than a full one that they cannot use.
      - kind: turn
        text: A simple story is how people get into a subject at all. They learn the complications afterwards, and without the way in they would learn nothing.
    defence: A simplification is useful while people remember what it leaves out. A satisfying story makes them feel that they understand, so they stop asking.
    question: What does your story do with the cases that do not fit it?
  - id: self-blame
    stance: con
    label: guilt and self-blame
    claim: It makes people blame themselves for falling short of an ideal.
    paraphrases:
      - It makes people feel like failures.
      - It's a guilt trip.
      - People beat themselves up when they can't live up to it.
    paths:
      - chain: '[SUBJECT] | + breeds | guilt | - damages | mental health'
        because: people who fall short of an ideal blame themselves
        ends: good
    impact: People who are already struggling now believe that it is their own fault, and are too ashamed to seek help.
    rebuttals:
      - kind: shrink
        text: Most people fall short of their ideals every day and forgive themselves. They treat an ideal as a direction, and do not expect to arrive.
      - kind: outweigh
        text: Any ideal worth having can be missed. The only way to spare everyone that guilt is to aim at nothing, and then we lose all that the trying achieves.
    defence: Confident people shrug it off. The guilt settles on those who try hardest and had the least chance of succeeding.
    question: What does this say to somebody who did their best and still fell short?
  - id: expectations
    stance: con
    label: unrealistic expectations
    claim: It raises expectations that real life cannot meet.
    paraphrases:
      - It sets people up for disappointment.
      - The reality is nothing like what they're told.
      - It's selling a fantasy.
    paths:
      - chain: '[SUBJECT] | + raises | unrealistic expectations | + end in | disappointment'
        because: real life seldom matches the picture that people are given
        ends: bad
    impact: People pass up something good while waiting for something perfect, and end with neither.
    rebuttals:
      - kind: deny
        text: People have their own experience to check the picture against. They know a hope from a promise, and trim their expectations as they go.
      - kind: turn
        text: High expectations make people ask for more and try for more. They may miss the mark and still end up well ahead of those who expected little.
    defence: Experience corrects the picture only after people have acted on it. By then they have made the choices that mattered.
    question: How many people will really get what they have been led to expect?
  - id: excuse
    stance: con
    label: a ready excuse
    claim: It gives people who behave badly a ready excuse.
    paraphrases:
      - It lets them off the hook.
      - People will hide behind it to justify anything.
      - It's a free pass for bad behaviour.
    paths:
      - chain: '[SUBJECT] | + supplies | convenient excuses | - weaken | accountability'
        because: people who behave badly will use it to justify themselves
        ends: good
    impact: Those who were wronged get a justification where they were owed an apology, and then it happens again.
    rebuttals:
      - kind: deny
        text: People who behave badly choose the act first and the excuse afterwards. Take this one away and they do the same thing with another.
      - kind: shrink
        text: An excuse only works if others accept it. Most people can tell a real reason from a convenient one, especially when they are the ones who were hurt.
    defence: Excuses are not all equally useful. A respectable one quiets the conscience and makes onlookers hesitate, and that is all that a wrongdoer needs.
    question: How do you challenge somebody who uses your own reasoning as cover?
  - id: distraction
    stance: con
    label: the distraction
    claim: It draws attention away from deeper problems.
    paraphrases:
      - It's a distraction from the real issue.
      - There are much bigger things to worry about.
      - While everyone's talking about this, what matters gets ignored.
    paths:
      - chain: '[SUBJECT] | - diverts | public attention | + drives | action on deeper problems'
        because: people can only care about so many things at once
        ends: good
    impact: Those with the most serious problems go unnoticed because something easier to talk about has taken their place.
    rebuttals:
      - kind: deny
        text: Deeper problems are neglected because they are hard. Attention taken off this would not go to them, and would mostly just drift away.
      - kind: turn
        text: People reach deep problems by way of something that they can grasp. Once they care about one part, they start asking what lies behind it.
    defence: Hard problems are exactly the ones that people are glad to look away from. Give them something easier to care about and they stop there.
    question: Is this really where you would want people's limited attention to go?
  - id: misfits
    stance: con
    label: those left out
    claim: It shuts out the people who do not fit the pattern.
    paraphrases:
      - It excludes anyone who's different.
      - What about the people who don't fit the mould?
      - Some people get treated as second class.
    paths:
      - chain: '[SUBJECT] | + deepens | exclusion | + causes | lasting hurt'
        because: those who do not fit the pattern are treated as lesser
        ends: bad
    impact: People who already feel different learn that there is no place for them as they are.
    rebuttals:
      - kind: deny
        text: Valuing one thing does not mean despising everybody outside it. People who do not fit one pattern find their place in others.
      - kind: outweigh
        text: Nothing fits everybody, and your alternative leaves people out too. We can make room for the exceptions without taking away what serves so many.
    defence: Nobody has to intend the exclusion. When everything is arranged around one pattern, those outside it get the message every day.
    question: What place is there in this for somebody who cannot fit it?
  - id: silence
    stance: con
    label: silencing criticism
    claim: It makes people afraid to voice honest criticism.
    paraphrases:
      - It has a chilling effect.
      - Nobody will dare to speak up.
      - People end up censoring themselves.
    paths:
      - chain: '[SUBJECT] | - discourages | honest criticism | - catches | serious mistakes'
        because: people fear the cost of speaking against it
        ends: bad
    impact: Mistakes that somebody saw coming go ahead anyway, and everyone takes the silence for agreement.
    rebuttals:
      - kind: deny
        text: Meeting disagreement is different from being silenced. Critics can still have their say, as you are doing now, and they must expect an answer.
      - kind: shrink
        text: A little hesitation mostly stops the careless remark. Somebody who has seen a serious mistake has a much stronger reason to speak, and it only takes one.
    defence: The boldest critics will always be heard. The ones who know most are usually closest to it, and they have most to lose by speaking.
    question: If people were keeping their doubts to themselves, how would you know?
  - id: profit
    stance: con
    label: cashing in
    claim: It lets profiteers make money at the expense of ordinary people.
    paraphrases:
      - Somebody's just going to cash in on it.
      - It puts profit before people.
      - It'll turn into a money grab.
    paths:
      - chain: '[SUBJECT] | + invites | profiteering | - hurts | ordinary people'
        because: whoever can make money from it will push it too far
        ends: good
    impact: Ordinary people are pushed towards whatever pays somebody else best, whether or not it is good for them.
    rebuttals:
      - kind: deny
        text: One person's profit need not be another's loss. The steadiest way to make money is to give people something that they want to come back for.
      - kind: shrink
        text: Fat profits attract rivals and scrutiny. Whoever pushes too far hands somebody else the chance to offer people a better deal.
    defence: Profit serves people when they can judge what they are getting and walk away. The easiest money is made from those who can do neither.
    question: When going too far pays better than stopping, who is going to stop?
  - id: shallow
    stance: con
    label: show over substance
    claim: It rewards what gets noticed over what is good.
    paraphrases:
      - It's all style and no substance.
      - It becomes a popularity contest.
      - The loudest win, not the best.
    paths:
      - chain: '[SUBJECT] | + rewards | showmanship | - crowds out | real substance'
        because: what gets noticed counts for more than what is good
        ends: good
    impact: People who do things well lose to people who look good doing them, and learn to put their effort into the show.
    rebuttals:
      - kind: shrink
        text: Show wins a first look and little more. People soon find out when there is nothing behind it, and they stay with what is good.
      - kind: turn
        text: Something good that nobody notices helps nobody. Having to win attention makes people with real substance take the trouble to reach others.
    defence: Show is judged in a moment, and substance takes time. By the time people can tell the difference, the rewards have been handed out.
    question: How does something good but unglamorous ever come out ahead?
  - id: passivity
    stance: con
    label: less reason to try
    claim: It gives people less reason to make an effort themselves.
    paraphrases:
      - Why would anyone bother trying?
      - It makes people lazy.
      - Everyone will sit back and leave it to someone else.
    paths:
      - chain: '[SUBJECT] | + encourages | passivity | - holds back | progress'
        because: people see less reason to make an effort themselves
        ends: good
    impact: Things that people could have improved stay as they are, and they never find out what they were capable of.
    rebuttals:
      - kind: deny
        text: People make an effort out of pride, interest and care for others. Those reasons do not switch off because one pressure has eased.
      - kind: turn
        text: Effort is not good in itself. When people can stop straining at one thing, they put that energy where it makes more difference.
    defence: The keenest will try whatever happens. Most of us weigh whether it is worth the trouble, and a lot of people easing off a little adds up.
    question: What does somebody gain under this by trying harder?
  - id: concentration
    stance: con
    label: power in few hands
    claim: It puts too much power in too few hands.
    paraphrases:
      - A handful of people end up controlling everything.
      - Nobody should have that much power.
      - It's a power grab with no checks.
    paths:
      - chain: '[SUBJECT] | + concentrates | power | + invites | abuse'
        because: a few people end up deciding for everybody else
        ends: bad
    impact: Everybody else depends on the good behaviour of a few, with nowhere to turn if it fails.
    rebuttals:
      - kind: turn
        text: When a few people hold the power, we know whom to watch and whom to blame. Scatter it and things go wrong with nobody answerable.
      - kind: shrink
        text: The few at the top still need many others to go along with them. If they abuse their position, that cooperation dries up.
    defence: Knowing whom to blame is little use if you cannot stop them. The first thing that people do with power is make themselves harder to challenge.
    question: Who can stop those few when they get it wrong?
  - id: heritage
    stance: con
    label: losing shared traditions
    claim: It wears away the traditions that hold communities together.
    paraphrases:
      - We'd be losing part of who we are.
      - It destroys a way of life.
      - Our culture and customs will die out.
    paths:
      - chain: '[SUBJECT] | - erodes | shared traditions | + bind | communities'
        because: what is no longer practised is soon forgotten
        ends: good
    impact: People lose something that tied them to each other and to those who came before them.
    rebuttals:
      - kind: deny
        text: Communities make traditions, and they keep making new ones. People drop some customs in every generation and still belong to each other.
      - kind: outweigh
        text: A tradition's age does not tell us whether it is good for those who live under it. They should not have to bear its costs so that others can enjoy the familiarity.
    defence: A tradition binds people because they inherited it together. It can be lost in a few years, and nobody can make a new one to order.
    question: What will bring those people together once the tradition has gone?
  - id: unheard
    stance: con
    label: ignoring those who know
    claim: It overrides the people who know the problem at first hand.
    paraphrases:
      - Nobody asked the people it actually affects.
      - Those on the ground know best.
      - It's top-down and out of touch.
    paths:
      - chain: '[SUBJECT] | - overrides | first-hand knowledge | - prevents | costly mistakes'
        because: those closest to the problem get the least say
        ends: bad
    impact: The people who could have pointed out the mistake are the ones who have to live with it.
    rebuttals:
      - kind: deny
        text: First-hand knowledge is knowledge of one case. It takes some distance to compare many and see what really works.
      - kind: turn
        text: Those closest to a problem also have habits and interests bound up in it. That is often why it has lasted, and why it takes an outside view to shift it.
    defence: Distance shows the pattern and hides the details. Things fail on the details, and only the people who are there can see them.
    question: What do you know about the problem that the people living with it do not?
  - id: short-term
    stance: con
    label: short-term thinking
    claim: It buys a quick gain by storing up trouble for later.
    paraphrases:
      - It's short-sighted.
      - It feels good now but we'll pay for it down the line.
      - That's just kicking the can down the road.
    paths:
      - chain: '[SUBJECT] | + encourages | short-term thinking | + stores up | future trouble'
        because: the gains come at once and the costs come later
        ends: bad
    impact: The cost arrives when the gain has been used up, and often falls on somebody who never shared in it.
    rebuttals:
      - kind: turn
        text: An early gain is something to build on. People who are better placed now are better able to deal with whatever comes later.
      - kind: outweigh
        text: The gain is in front of us, and your later trouble is a forecast. The further off it is, the more chances we have to avoid it.
    defence: A distant cost is still a cost, and it grows while it is ignored. The temptation to put it off will be just as strong next time.
    question: Who deals with the cost when it finally arrives?
