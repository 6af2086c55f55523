format: 1
id: broad-benefits
points:
  - id: signal
    stance: pro
    label: shifting attitudes
    claim: It shifts attitudes by showing people what is publicly backed.
    paraphrases:
      - It sends a strong message.
      - Over time it changes how people think.
      - It helps make this the new normal.
    paths:
      - chain: '[SUBJECT] | + shifts | social attitudes | + drive | lasting change'
        because: people take their cue from what is publicly backed
        ends: good
    impact: Once attitudes have moved, people behave differently even when nobody is watching.
    rebuttals:
      - kind: deny
        text: Public backing mostly follows attitudes that have already moved. The people who hear your message are the ones who agreed before it was sent.
      - kind: turn
        text: People can tell when their attitudes are being managed. Those whom you most need to move feel lectured, and dig in.
    defence: The firm opponents do not have to be moved. Most people hold their views lightly, and go with what seems to be accepted around them.
    question: Where do people get their sense of what is acceptable, if not from what they see backed?
  - id: agenda
    stance: pro
    label: forcing the debate
    claim: It forces people to face a question that they have been ignoring.
    paraphrases:
      - It gets people talking about the issue.
      - It raises awareness and puts it on the agenda.
      - They can't sweep it under the carpet any more.
    paths:
      - chain: '[SUBJECT] | + forces | public debate | + builds | pressure for reform'
        because: a question that was easy to ignore has to be faced
        ends: good
    impact: People whose problem was never discussed finally get to hear the other side try to defend it.
    rebuttals:
      - kind: shrink
        text: Getting a question noticed is the easy part. Attention moves on quickly, and those who oppose reform only have to wait.
      - kind: turn
        text: Forcing a question wakes up your opponents too. Force it before people are persuaded and you get a firm no, which is harder to shift than silence.
    defence: Attention passes, but people cannot go back to not knowing. Those who took a position while it lasted can be held to it.
    question: Without this, what would make anybody face the question?
  - id: protection
    stance: pro
    label: protecting those at risk
    claim: It protects people who cannot protect themselves.
    paraphrases:
      - It keeps vulnerable people safe.
      - Somebody has to look out for those most at risk.
      - They can't deal with this on their own.
    paths:
      - chain: '[SUBJECT] | + provides | real protection | - prevents | lasting harm'
        because: those most at risk cannot fix the problem on their own
        ends: bad
    impact: Those who would find it hardest to recover are spared the harm in the first place.
    rebuttals:
      - kind: shrink
        text: The people most at risk are also the hardest to reach. Protection tends to go to those who are easy to help, and they were mostly coping.
      - kind: turn
        text: Deciding that people cannot protect themselves soon becomes deciding for them. They lose the ways of coping that they had, and depend on your getting it right.
    defence: Protection that misses some people still saves the ones it reaches. Leaving them all to cope alone reaches nobody.
    question: What are the people most at risk supposed to do without it?
  - id: incentives
    stance: pro
    label: better incentives
    claim: It gives people a real incentive to behave better.
    paraphrases:
      - People respond to incentives.
      - It makes doing the right thing worth their while.
      - Asking nicely doesn't work, there have to be consequences.
    paths:
      - chain: '[SUBJECT] | + changes | incentives | + drive | better behaviour'
        because: people respond to consequences more than to appeals
        ends: good
    impact: Those who do the right thing stop losing by it, and the rest have a reason to join them.
    rebuttals:
      - kind: deny
        text: An incentive only moves people who are calculating and have room to change. Much behaviour comes from habit or necessity, and it will carry on.
      - kind: turn
        text: An incentive turns a question of conscience into a calculation. People who behaved well on principle start asking what they can get out of it.
    defence: An incentive does not need to move everybody. There are always people close to changing, and habits follow once the old way stops being worth it.
    question: Why would people change while they lose nothing by carrying on?
  - id: clarity
    stance: pro
    label: knowing where you stand
    claim: It lets everybody know where they stand.
    paraphrases:
      - It clears up the confusion.
      - There are no more grey areas.
      - It's simpler and people know exactly what the position is.
    paths:
      - chain: '[SUBJECT] | + brings | clarity | + allows | confident planning'
        because: everyone can see where they stand
        ends: good
    impact: People can get on with their plans without guarding against every way in which they might have misunderstood.
    rebuttals:
      - kind: deny
        text: Things are unclear because real cases are messy. A clear position only moves the doubt to the question of which cases it covers.
      - kind: outweigh
        text: A bad answer can be perfectly clear. People would rather have some doubt and a chance of the right result than be certain of the wrong one.
    defence: There will always be a few hard cases. It is far better to have doubt at the edges than doubt for everyone.
    question: How are people meant to plan when they cannot tell where they stand?
  - id: inertia
    stance: pro
    label: breaking the inertia
    claim: It breaks the inertia that keeps old problems in place.
    paraphrases:
      - Nothing will change unless something forces it to.
      - Things need shaking up.
      - We've been stuck in the same rut for too long.
    paths:
      - chain: '[SUBJECT] | - breaks | inertia | + prolongs | old problems'
        because: those who are comfortable will never change things unprompted
        ends: bad
    impact: Those who live with the problem no longer have to wait for those who do not to lose patience with it.
    rebuttals:
      - kind: deny
        text: Old problems usually last because they are hard. What looks like inertia is often people who have seen the options and found each one worse.
      - kind: turn
        text: A jolt does not choose its direction. It shakes loose what was working too, and the comfortable are best placed to come out on top.
    defence: A problem always looks too hard to people whom it does not hurt. It is remarkable how quickly they find an answer once standing still costs them something.
    question: If this was going to sort itself out, why has it not done so yet?
  - id: learning
    stance: pro
    label: learning by trying
    claim: It teaches us things that we can only learn by trying.
    paraphrases:
      - You never know until you try.
      - Even if it fails we'll have learned something.
      - It's valuable experience for next time.
    paths:
      - chain: '[SUBJECT] | + yields | practical experience | + improves | future decisions'
        because: we only find out what works by trying it
        ends: good
    impact: The trying is done once, and every later decision is better informed for it.
    rebuttals:
      - kind: outweigh
        text: Any mistake can be called a learning experience. Somebody has to bear the cost of the lesson, and they may not get a second go.
      - kind: deny
        text: Trying something seldom gives a clean lesson, because so much else changes at the same time. Supporters and critics both come away sure that they were right.
    defence: Never trying has a cost too, and it teaches nothing. We could go on making the same mistake for ever without knowing that it was one.
    question: How would you ever find out that you were wrong about this?
  - id: example
    stance: pro
    label: setting an example
    claim: It sets an example that others can follow.
    paraphrases:
      - Somebody has to go first.
      - Others will see it and do the same.
      - It's about leading the way and showing it can be done.
    paths:
      - chain: '[SUBJECT] | + sets | an example | + encourages | wider change'
        because: others find it easier to follow than to go first
        ends: good
    impact: The benefit spreads far beyond the first case, to people who would never have dared to start.
    rebuttals:
      - kind: deny
        text: Others have their own reasons for what they do, and an example removes none of them. They can admire it and carry on exactly as before.
      - kind: turn
        text: Whoever goes first makes the mistakes in full view. The example can easily become the warning that everybody else cites.
    defence: One of the commonest reasons for holding back is that nobody else has done it. An example removes that reason, and shows the way round the others.
    question: If everybody waits for somebody else to go first, how does anything start?
  - id: answerable
    stance: pro
    label: holding people to account
    claim: It makes those responsible answer for what they do.
    paraphrases:
      - It holds them accountable.
      - They can't just get away with it any more.
      - It's a check on people with power.
    paths:
      - chain: '[SUBJECT] | + strengthens | accountability | - checks | abuse of power'
        because: those responsible have to answer for what they do
        ends: bad
    impact: People on the receiving end of power get some protection that does not depend on its being kindly used.
    rebuttals:
      - kind: shrink
        text: Those with real power are good at passing blame downwards. Somebody is made to answer, but it is seldom the person who decided.
      - kind: turn
        text: People who expect to be blamed start protecting themselves. They choose what is easiest to defend over what is right, and stop admitting mistakes.
    defence: Some will wriggle out, but none can be sure of it beforehand. Just expecting to be asked changes what people are willing to do.
    question: What keeps people honest when they never have to explain themselves?
  - id: recognition
    stance: pro
    label: overdue recognition
    claim: It shows people who have been overlooked that they count.
    paraphrases:
      - They finally feel seen.
      - It gives them the respect they deserve.
      - It acknowledges people who've been ignored for too long.
    paths:
      - chain: '[SUBJECT] | + gives | overdue recognition | + restores | dignity'
        because: people who have been overlooked see that their interests count
        ends: good
    impact: People who are treated as if they matter start to expect that treatment everywhere else.
    rebuttals:
      - kind: shrink
        text: Recognition is the easiest thing to give. People who have been overlooked wake up to the same problems, and can tell a gesture from a remedy.
      - kind: deny
        text: Overlooked people do not all want the same thing. Choosing what should count as recognition for them is one more way of not listening.
    defence: Being treated as invisible is a harm in itself. And nobody puts your other problems right until they have accepted that you count.
    question: What would your side say to the people who have been overlooked all this time?
  - id: early
    stance: pro
    label: catching problems early
    claim: It deals with a problem while the problem is still small.
    paraphrases:
      - Better to nip it in the bud.
      - The longer you leave it the worse it gets.
      - We should act now before it's too late.
    paths:
      - chain: '[SUBJECT] | + allows | early action | - prevents | greater harm'
        because: a problem is easier to deal with before it grows
        ends: bad
    impact: A little trouble now spares people the damage that no later effort could repair.
    rebuttals:
      - kind: shrink
        text: Many small problems never grow. Act early on all of them and you bear the cost every time, for a benefit that comes only now and then.
      - kind: turn
        text: The earliest moment is when you understand a problem least. You commit to the wrong answer, and are stuck with it when the real trouble appears.
    defence: By the time we are sure that a problem is serious, the easy answers have gone. A needless precaution is much the smaller mistake.
    question: What do we gain by letting the problem grow first?
  - id: seen-to-act
    stance: pro
    label: earning trust
    claim: It earns trust by taking people's concerns seriously.
    paraphrases:
      - It shows that someone is actually listening.
      - It restores people's faith.
      - People want to see something being done.
    paths:
      - chain: '[SUBJECT] | + builds | public trust | + sustains | cooperation'
        because: people see their concerns being taken seriously
        ends: good
    impact: People who feel heard are willing to do their part, even when the next decision goes against them.
    rebuttals:
      - kind: deny
        text: Trust follows results. A show of concern buys a little time, and if nothing improves people feel that they were being handled.
      - kind: turn
        text: People's concerns pull in opposite directions. In winning the trust of one group, you tell another that its worries came second.
    defence: Results take time, and need people's help along the way. They only give that help when they can see that somebody is trying.
    question: Why should people give their trust while their concerns go unanswered?
  - id: freedom
    stance: pro
    label: more say for people
    claim: It gives people more say over their own lives.
    paraphrases:
      - It's their life, so it should be their call.
      - It gives people more freedom.
      - Everyone gets to live the way they want.
    paths:
      - chain: '[SUBJECT] | + widens | personal freedom | + underpins | human dignity'
        because: people get more say over their own lives
        ends: good
    impact: People get to live by their own idea of what matters, which nobody else knows as well as they do.
    rebuttals:
      - kind: shrink
        text: More say is only worth something to people with the means to use it. For the rest, circumstances go on making the decision.
      - kind: outweigh
        text: One person's say over their own life soon reaches into somebody else's. Those who bear the effects lose some control, and nobody asked them.
    defence: People in hard circumstances still have preferences, and know them best. Having few options is a poor reason to be denied another.
    question: If people should not have this say over their own lives, who should have it?
  - id: in-the-open
    stance: pro
    label: proper oversight
    claim: It brings things into the open, where they can be checked.
    paraphrases:
      - Sunlight is the best disinfectant.
      - It's better out in the open where we can keep an eye on it.
      - More transparency means less abuse.
    paths:
      - chain: '[SUBJECT] | + allows | proper oversight | - prevents | abuse'
        because: what happens in the open can be checked
        ends: bad
    impact: People who are being mistreated have witnesses, and no longer have to prove everything alone.
    rebuttals:
      - kind: deny
        text: What comes into the open is whatever can bear inspection. Those with something to hide keep it hidden, so you end up checking the innocent.
      - kind: shrink
        text: Being open to checks is different from being checked. Somebody needs the time to look and the power to act, and plenty goes wrong in plain sight.
    defence: When most things are done openly, whoever stays hidden stands out. They lose the crowd that they used to shelter in.
    question: How would you stop an abuse that nobody is able to see?
  - id: savings
    stance: pro
    label: freeing up resources
    claim: It frees scarce resources for more urgent needs.
    paraphrases:
      - It cuts out a lot of waste.
      - What we save can go on things that matter more.
      - It's a much more efficient use of what we've got.
    paths:
      - chain: '[SUBJECT] | + frees | scarce resources | + meet | more urgent needs'
        because: effort stops going into something that serves us badly
        ends: good
    impact: People with pressing needs stop going without for the sake of something that does little good.
    rebuttals:
      - kind: deny
        text: Freed resources do not find their own way to the most urgent need. They go to whatever shouts loudest, or are quietly absorbed.
      - kind: turn
        text: What looks like waste is often doing a job that nobody notices. Stop it and the job turns up somewhere else, where it takes more to do.
    defence: The saving does not have to be used perfectly. It only has to do more good than it is doing now, and that is a low bar.
    question: If you were starting afresh, would you really put the resources where they are now?
  - id: level
    stance: pro
    label: a fairer chance
    claim: It makes luck and privilege count for less.
    paraphrases:
      - It levels the playing field.
      - Everyone gets a fair shot.
      - Your background shouldn't decide how you end up.
    paths:
      - chain: '[SUBJECT] | + promotes | fairness | + sustains | public confidence'
        because: luck and privilege count for less
        ends: good
    impact: People who started behind through no fault of their own have a reason to believe that trying is worthwhile.
    rebuttals:
      - kind: shrink
        text: Privilege has many routes. Close one and those who have it use the others, so much the same people finish ahead.
      - kind: turn
        text: Any new way of doing things has its own winners, and the privileged learn it first. Their advantage survives, and now it looks deserved.
    defence: People use the easiest route to an advantage first. Each one that closes leaves them a worse one, and lets somebody else through.
    question: Why should something that nobody earned go on deciding who does well?
  - id: deterrence
    stance: pro
    label: the deterrent effect
    claim: It makes people think twice before doing harm.
    paraphrases:
      - It acts as a deterrent.
      - They won't do it if they know there's a price.
      - It puts others off trying the same thing.
    paths:
      - chain: '[SUBJECT] | - deters | harmful behaviour | + creates | victims'
        because: people think twice when there is a price to pay
        ends: bad
    impact: Somebody who would have been a victim goes on with their life and never even knows.
    rebuttals:
      - kind: deny
        text: Deterrence needs people to stop and weigh the price. Those who do most harm act in the moment, or are sure that they will get away with it.
      - kind: turn
        text: Raising the price of doing harm also raises the reward for concealing it. People learn to cover their tracks, and nobody owns up.
    defence: We only ever see the people who were not deterred. All those who thought about it and held back leave no trace.
    question: What holds people back if doing harm costs them nothing?
  - id: stigma
    stance: pro
    label: lifting the stigma
    claim: It lifts a stigma that makes people suffer needlessly.
    paraphrases:
      - People won't have to feel ashamed any more.
      - It breaks the taboo.
      - They can be open about it without being judged.
    paths:
      - chain: '[SUBJECT] | - reduces | stigma | + causes | needless suffering'
        because: what is openly accepted stops seeming shameful
        ends: bad
    impact: People can stop hiding part of their lives, and ask for help when they need it.
    rebuttals:
      - kind: shrink
        text: The stigma that hurts comes from the people closest to you. They are the last to be moved by what is accepted elsewhere.
      - kind: turn
        text: Declaring a stigma lifted encourages people to be open before minds have really changed. They meet the same judgement, and have lost their privacy.
    defence: Those closest to us often judge because they fear what others will think. Wider acceptance takes that fear away, and gives people somewhere else to turn.
    question: What good is the shame doing anybody?
  - id: leverage
    stance: pro
    label: bargaining power
    claim: It builds the bargaining power needed to win real concessions.
    paraphrases:
      - It gives them leverage.
      - You have to negotiate from a position of strength.
      - The other side won't budge unless they're under pressure.
    paths:
      - chain: '[SUBJECT] | + builds | bargaining power | + wins | real concessions'
        because: others only give ground when they have a reason to
        ends: good
    impact: Those who could only ask and hope are now able to insist on an answer.
    rebuttals:
      - kind: turn
        text: Using bargaining power makes every concession look like a surrender. The other side digs in over things that it might have given freely.
      - kind: shrink
        text: Concessions won by pressure last only as long as the pressure. The other side works on needing you less, and then takes them back.
    defence: Whatever they were willing to give freely, they have given already. They may resent pressure, but they still work out what refusing will cost.
    question: Why would the other side give up anything if refusing costs them nothing?
  - id: credibility
    stance: pro
    label: earning credibility
    claim: It earns credibility by backing words with action.
    paraphrases:
      - Actions speak louder than words.
      - You have to practise what you preach.
      - It proves they're serious.
    paths:
      - chain: '[SUBJECT] | + builds | credibility | + wins | lasting support'
        because: actions persuade people more than words do
        ends: good
    impact: Those who have shown that they mean it are believed the next time, when they may have only their word to offer.
    rebuttals:
      - kind: deny
        text: Credibility comes from being right as well as being sincere. People who think that an action is mistaken do not trust you more for carrying it out.
      - kind: turn
        text: Stake your credibility on an action and you can no longer back out of it. You end up defending a mistake just to look consistent.
    defence: People cannot always judge who is right, but they can see who is willing to act. That is how they choose whom to listen to.
    question: Why should anybody believe words that are never acted on?
  - id: control
    stance: pro
    label: greater independence
    claim: It leaves less at the mercy of other people's goodwill.
    paraphrases:
      - It's better not to have to rely on anyone else.
      - It means being in control of your own future.
      - You can't be held hostage if you're self-sufficient.
    paths:
      - chain: '[SUBJECT] | + strengthens | independence | + brings | long-term security'
        because: less is left to the goodwill of others
        ends: good
    impact: Those who can manage on their own can afford to say no, and are not ruined when somebody else changes their mind.
    rebuttals:
      - kind: turn
        text: Relying on each other gives others a stake in how you fare. Stand alone and you meet every setback alone too.
      - kind: deny
        text: Dependence is seldom removed, only moved. You swap a reliance that you understand for one that you have not noticed yet.
    defence: Independence does not stop anybody from cooperating. It means that they can do so on fair terms, because they could walk away.
    question: What is your plan for the day when the goodwill runs out?
  - id: openings
    stance: pro
    label: new opportunities
    claim: It opens up opportunities that were out of reach before.
    paraphrases:
      - It opens doors.
      - People get chances they'd never have had otherwise.
      - It makes all sorts of new things possible.
    paths:
      - chain: '[SUBJECT] | + opens | new opportunities | + improve | people''s lives'
        because: an option exists that was out of reach before
        ends: good
    impact: For somebody with no good options, a single new one can change the course of a life.
    rebuttals:
      - kind: shrink
        text: New opportunities go to whoever is ready to seize them. Those are mostly people who had good options already, so the gain is small.
      - kind: outweigh
        text: Opening one door often closes another. You count the new opportunities, and leave out the dependable ones that people lose along the way.
    defence: The best placed may go first, but a path gets easier once it has been trodden. Keeping it closed does nothing for those behind them.
    question: What would you offer the people who would have taken that opportunity?
  - id: incumbents
    stance: pro
    label: entrenched interests
    claim: It loosens the grip of those who do well out of the old ways.
    paraphrases:
      - It takes on the vested interests.
      - The old guard won't be able to block everything.
      - It breaks the stranglehold of the people at the top.
    paths:
      - chain: '[SUBJECT] | - weakens | entrenched interests | - block | needed change'
        because: those who do well out of the old ways lose their grip
        ends: good
    impact: Changes that would help many people stop needing the permission of the few who would lose by them.
    rebuttals:
      - kind: deny
        text: Entrenched interests got where they are by adapting. They have the means and the contacts to get a grip on the new ways before anybody else.
      - kind: shrink
        text: Loosen one group's grip and another takes hold. The newcomers soon have a position of their own to defend, and block change just as hard.
    defence: If the entrenched could do just as well either way, they would have no reason to cling to the old ways. Their advantage was built there, and much of it will not transfer.
    question: Why would those who gain from the old ways ever change them willingly?
  - id: rivalry
    stance: pro
    label: healthy competition
    claim: It raises standards by making everybody compete.
    paraphrases:
      - Competition keeps everyone on their toes.
      - They'll have to up their game.
      - Nobody gets to coast any more.
    paths:
      - chain: '[SUBJECT] | + sharpens | competition | + raises | standards'
        because: nobody can take their position for granted
        ends: good
    impact: People who had to put up with whatever they were given now have others trying to do better by them.
    rebuttals:
      - kind: turn
        text: Competition rewards winning, and cutting corners is often the quickest way to win. Standards fall wherever they are hard to see.
      - kind: shrink
        text: Competition only bites between rivals who are well matched. The strongest soon pull clear, and then they can relax again.
    defence: People cut corners most when nobody can replace them. A rival has every reason to notice and point it out.
    question: Why would anybody improve when their position is safe whatever they do?
  - id: access
    stance: pro
    label: wider access
    claim: It gives a way in to people who were shut out.
    paraphrases:
      - It makes it accessible to everyone.
      - It breaks down the barriers.
      - It's no longer just for a lucky few.
    paths:
      - chain: '[SUBJECT] | + widens | access | + spreads | opportunity'
        because: people who were shut out get a way in
        ends: good
    impact: People get to show what they can do, where before they were refused the chance to try.
    rebuttals:
      - kind: shrink
        text: People who are shut out usually face several barriers at once. Lift one and you admit those who were nearly in, while the rest stay where they were.
      - kind: deny
        text: A way in is not yet an opportunity. If nothing changes inside, the newcomers struggle, leave and are blamed for it.
    defence: Barriers have to come down one at a time. And the first people through are the ones who know how to remove the next.
    question: How else do those people get in?
  - id: exposure
    stance: pro
    label: less exposure to harm
    claim: It makes something harmful harder to do, so it happens less.
    paraphrases:
      - If it's less easy, fewer people will do it.
      - It takes the temptation away.
      - It won't stop everyone but it will cut it down.
    paths:
      - chain: '[SUBJECT] | - cuts | exposure to harm | + causes | lasting damage'
        because: what is harder to do gets done less often
        ends: bad
    impact: People who would have drifted into harm simply because it was easy never meet it at all.
    rebuttals:
      - kind: shrink
        text: Making something harder stops the people who hardly cared. Most of the harm comes from the determined, and they will take the extra trouble.
      - kind: turn
        text: Block the easy route and people take a riskier one. It may happen less often and do more damage each time.
    defence: Hardly anybody starts out determined. They start because it is easy, so each casual beginning that we prevent is one less hard case later.
    question: Do you really think that how easy something is has no effect on how often it happens?
  - id: together
    stance: pro
    label: acting together
    claim: It lets people solve together what none of them can solve alone.
    paraphrases:
      - It only works if everyone does it.
      - There's strength in numbers.
      - Nobody wants to be the only one making the sacrifice.
    paths:
      - chain: '[SUBJECT] | + enables | collective action | + solves | shared problems'
        because: nobody has to fear being the only one to make the effort
        ends: good
    impact: People who were willing all along can finally do their part without being taken for fools.
    rebuttals:
      - kind: deny
        text: Acting together does not remove the temptation to shirk. The more that others are doing, the easier it is to enjoy the result and leave them the work.
      - kind: turn
        text: When everybody acts together, everybody makes the same mistake. You move at the pace of the most reluctant, and lose those who would have tried something better.
    defence: Most people are glad to do their share once they know that others will. A few shirkers are much easier to spot when everyone else is taking part.
    question: Why would anybody make the effort alone, knowing that it will change nothing?
  - id: room
    stance: pro
    label: spurring better alternatives
    claim: It pushes people to find better ways of doing things.
    paraphrases:
      - Necessity is the mother of invention.
      - It forces people to innovate.
      - Something better will come along once the old way is gone.
    paths:
      - chain: '[SUBJECT] | + encourages | better alternatives | + drive | progress'
        because: people only look for new ways when the old one is closed
        ends: good
    impact: Once a better way has been found, everybody can use it from then on.
    rebuttals:
      - kind: deny
        text: Needing a better way does not make one exist. People who are pushed grab the nearest substitute, which is usually one that they had rejected for good reason.
      - kind: outweigh
        text: Better ways take time to find, and may never be found. People bear the loss at once for a replacement that you can only hope for.
    defence: New ways start out clumsy and improve with use. They never get that use while the familiar one is just about good enough.
    question: Who is going to look for a better way while the old one is so comfortable?
  - id: candour
    stance: pro
    label: honest conversation
    claim: It gets people talking honestly about what went unsaid.
    paraphrases:
      - It starts a conversation we need to have.
      - People can finally say what they really think.
      - It's healthier to talk than to bottle it up.
    paths:
      - chain: '[SUBJECT] | + encourages | honest conversation | + builds | understanding'
        because: people have a reason to talk about what went unsaid
        ends: good
    impact: People stop guessing at each other's thoughts, and often find that they were not alone in their own.
    rebuttals:
      - kind: deny
        text: People talk honestly when they feel safe, and raising a subject does not make it safe. They say what is expected and keep the rest to themselves.
      - kind: turn
        text: Some things go unsaid because that is how people manage to get along. Once spoken they cannot be taken back, and understanding can make the quarrel worse.
    defence: Silence is what makes a subject feel unsafe. Somebody has to have a reason to speak first, and it is easier for everyone after that.
    question: How does a misunderstanding get cleared up if nobody mentions it?
  - id: energy
    stance: pro
    label: something to believe in
    claim: It inspires people to try harder.
    paraphrases:
      - It's really motivating.
      - It gives people something to strive for.
      - People get fired up when they believe in something.
    paths:
      - chain: '[SUBJECT] | + inspires | commitment | + drives | real achievement'
        because: people try harder when they have something to believe in
        ends: good
    impact: People keep going through the hard stretch where they would otherwise have given up.
    rebuttals:
      - kind: shrink
        text: Inspiration wears off long before the work is done. What carries people through is habit and support, and a burst of feeling supplies neither.
      - kind: turn
        text: Inspired people find it hard to stop when they should. They pour more into what is not working, and wear themselves out.
    defence: Nobody builds a habit for something that they do not care about. Belief gets people started, and it is what they return to when things go badly.
    question: What keeps people going when they have nothing to believe in?
  - id: stability
    stance: pro
    label: the value of stability
    claim: It gives people the stability to plan for the long term.
    paraphrases:
      - It keeps things steady and predictable.
      - People need to know what to expect.
      - You can't build anything if it's all up in the air.
    paths:
      - chain: '[SUBJECT] | + supports | stability | + allows | long-term planning'
        because: people know what to expect from each other
        ends: good
    impact: People can commit to things that take years, which is most of what is worth having.
    rebuttals:
      - kind: outweigh
        text: Stability is a blessing to those who are doing well. For everybody else it means being able to count on more of the same.
      - kind: turn
        text: Holding things steady stops the small adjustments that keep them working. The strain builds up, and the change comes all at once.
    defence: Those who are doing badly need stability most. They have nothing to cushion a shock, and every way of improving their lot takes time.
    question: Who would commit to anything lasting without knowing what to expect?
  - id: integrity
    stance: pro
    label: keeping to principle
    claim: It stays true to a value even when that is hard.
    paraphrases:
      - It's a matter of principle.
      - You have to stand by what you believe.
      - Anything else would be selling out.
    paths:
      - chain: '[SUBJECT] | + protects | integrity | + earns | lasting respect'
        because: a value only counts if it is kept when that is hard
        ends: good
    impact: Others can rely on those who keep to their values, because they know that the next difficulty will not change them.
    rebuttals:
      - kind: outweigh
        text: Values matter because of the people whom they serve. If staying true to one leaves those people worse off, they are paying for somebody else's clear conscience.
      - kind: deny
        text: We all hold several values, and in hard cases they conflict. Clinging to one means letting another go, so integrity is no more on your side than on mine.
    defence: There is always a good reason for making just this one exception. Values exist for the moments when giving way looks sensible.
    question: What is a value worth if it is dropped whenever it costs something?
  - id: flexibility
    stance: pro
    label: room for flexibility
    claim: It leaves room for different answers in different circumstances.
    paraphrases:
      - It lets you take things case by case.
      - People can adapt it to their own situation.
      - It's less rigid and keeps your options open.
    paths:
      - chain: '[SUBJECT] | + allows | flexibility | + produces | better decisions'
        because: different circumstances call for different answers
        ends: good
    impact: People get an answer that suits their own situation, and can change it when the situation changes.
    rebuttals:
      - kind: turn
        text: Room for different answers is also room for convenient ones. Everybody thinks that their own case is special, and the pushiest get their way.
      - kind: outweigh
        text: Flexibility for one person is uncertainty for another. When the answer always depends, nobody can count on anything.
    defence: Judgement will sometimes be misused. A fixed answer is wrong every time the case does not fit, even when everyone can see it.
    question: Which single answer would be right in every circumstance?
  - id: need
    stance: pro
    label: meeting a real need
    claim: It answers real frustrations that the alternative leaves to fester.
    paraphrases:
      - People are fed up with how things are.
      - The other way just isn't working for a lot of people.
      - There's a real need for this.
    paths:
      - chain: '[SUBJECT] | - eases | real frustrations | + breed | discontent'
        because: the alternative leaves many people badly served
        ends: bad
    impact: People who have been badly served get some relief before their frustration turns into something worse.
    rebuttals:
      - kind: deny
        text: A frustration can be real and the remedy still wrong. People who are fed up will welcome almost anything different, whether or not it touches the cause.
      - kind: shrink
        text: We hear from the frustrated, while those who are well served keep quiet. Suit the first group and you may only swap who is complaining.
    defence: People usually know what is making their own lives difficult. Telling them that they want the wrong remedy is no use unless you bring a better one.
    question: What does your side do for the people whom it serves badly?
  - id: meaning
    stance: pro
    label: a sense of purpose
    claim: It gives people a sense of purpose.
    paraphrases:
      - It makes life feel meaningful.
      - People need a reason to get up in the morning.
      - It helps them make sense of things.
    paths:
      - chain: '[SUBJECT] | + provides | a sense of purpose | + protects | mental health'
        because: everyone needs a way to make sense of their life
        ends: good
    impact: People can bear a great deal when they see a point to it, and very little when they do not.
    rebuttals:
      - kind: shrink
        text: People find purpose in all sorts of places. Without this they would find it in something else, so very little of it is to your credit.
      - kind: turn
        text: Whatever gives people their purpose becomes very hard to question or leave. If it lets them down, they lose their sense of who they are as well.
    defence: Purposes cannot be swapped at will. Plenty of people never find one, so we should be slow to dismiss one that is working.
    question: What would you give those people in its place?
  - id: belonging
    stance: pro
    label: a sense of belonging
    claim: It brings people together by giving them something to share.
    paraphrases:
      - It builds a sense of community.
      - People feel part of something bigger.
      - It makes people less lonely.
    paths:
      - chain: '[SUBJECT] | + builds | a sense of belonging | - eases | isolation'
        because: people are given something to share
        ends: bad
    impact: People who would have been alone have others who notice when something is wrong.
    rebuttals:
      - kind: turn
        text: Whatever makes insiders also makes outsiders. The closer it draws those who share it, the lonelier it leaves those who do not.
      - kind: shrink
        text: Having something in common is a thin sort of belonging. Isolation is eased by people who know you and turn up, and that takes far more.
    defence: Every bond is between some people and not others. Weakening it gives the outsider no friends, and just leaves more people on their own.
    question: How do strangers come to care about each other without something to share?
  - id: voice
    stance: pro
    label: unheard voices
    claim: It gives a hearing to people outside the usual circle.
    paraphrases:
      - It gives a voice to the voiceless.
      - More people get a seat at the table.
      - We'd hear perspectives that normally get ignored.
    paths:
      - chain: '[SUBJECT] | + amplifies | unheard voices | + improve | public decisions'
        because: people outside the usual circle get a hearing
        ends: good
    impact: Problems that the usual circle never meets get noticed before a decision is made.
    rebuttals:
      - kind: deny
        text: A new hearing goes to whoever is most confident and has time to spare. They speak in the name of the unheard, who stay as quiet as before.
      - kind: shrink
        text: A hearing is a long way from a say. The usual circle listens politely, decides as it meant to, and can now claim to have asked.
    defence: No speaker represents everybody. Even an untypical outsider knows things that the insiders do not, and makes it easier for the next to speak.
    question: How will the usual circle learn what it is missing by listening to itself?
  - id: variety
    stance: pro
    label: a wider choice
    claim: It gives people with different needs more to choose from.
    paraphrases:
      - More options is a good thing.
      - There's something for everyone.
      - If you don't like it you can always pick something else.
    paths:
      - chain: '[SUBJECT] | + widens | the range of choices | + serves | people''s different needs'
        because: no one way suits everybody
        ends: good
    impact: People whom the usual way suits badly no longer have to make do with it.
    rebuttals:
      - kind: deny
        text: A new option does not leave the old ones untouched. It draws away the support that they need, and people can end up losing the one that suited them.
      - kind: shrink
        text: More to choose from only helps those who can tell the options apart. The rest take whatever is pushed hardest, and are no better suited.
    defence: If an old option survived only because people had no other, it was not serving them. Those who really prefer it are still there to keep it going.
    question: Why should people whose needs differ all have to take the same thing?
  - id: guidance
    stance: pro
    label: clear guidance
    claim: It gives people guidance that saves them from costly mistakes.
    paraphrases:
      - It points people in the right direction.
      - Not everyone can figure it all out by themselves.
      - It's a useful rule of thumb.
    paths:
      - chain: '[SUBJECT] | + offers | clear guidance | - prevents | costly mistakes'
        because: few people can work everything out from scratch
        ends: bad
    impact: People with nobody to advise them are spared learning everything the hard way.
    rebuttals:
      - kind: turn
        text: Clear guidance makes people stop thinking for themselves. When it is wrong for their case, they follow it confidently into the mistake.
      - kind: shrink
        text: Guidance general enough for everyone tells people what they mostly knew. The costly mistakes are made in the particulars, where it has nothing to say.
    defence: People without guidance do not reason everything out. They guess, or copy whoever is nearest, and a sound starting point beats both.
    question: What should somebody go by when they have no experience of their own?
  - id: assumptions
    stance: pro
    label: challenging old assumptions
    claim: It challenges old assumptions by showing that things can be different.
    paraphrases:
      - It makes people question what they take for granted.
      - It breaks the mould.
      - Just because it's always been that way doesn't mean it has to be.
    paths:
      - chain: '[SUBJECT] | - challenges | old assumptions | - hold back | progress'
        because: people see that things can be done differently
        ends: good
    impact: People who put up with something because it seemed inevitable find that it was a choice all along.
    rebuttals:
      - kind: deny
        text: Challenging an assumption is only progress if the assumption is wrong. Many are old because they kept turning out to be right.
      - kind: shrink
        text: People are good at keeping their assumptions. They file whatever does not fit as an exception, and go on believing what they did.
    defence: An assumption that is never tested survives whether it is right or wrong. The sound ones have nothing to fear from a comparison.
    question: How would you know that the old way is best if nobody ever saw another?
  - id: comfort
    stance: pro
    label: peace of mind
    claim: It gives people less to be anxious about.
    paraphrases:
      - It takes a weight off people's minds.
      - Life would be a lot less stressful.
      - It's reassuring and people can relax.
    paths:
      - chain: '[SUBJECT] | - eases | anxiety | - damages | wellbeing'
        because: people have less to fear and less to prove
        ends: good
    impact: Worry spoils even the days when nothing goes wrong, so people feel the relief all the time.
    rebuttals:
      - kind: turn
        text: Some anxiety is a warning that something needs doing. Soothe it and people feel better while the cause gets worse.
      - kind: shrink
        text: Anxiety seldom has a single source. People soon get used to one worry being gone, and the next takes its place.
    defence: Constant worry makes people freeze and avoid things. They deal with their real problems better when they have the calm to think.
    question: What are people gaining from all that worry?
  - id: newcomers
    stance: pro
    label: reaching new people
    claim: It attracts people who would otherwise pay no attention.
    paraphrases:
      - It brings in a whole new audience.
      - More interest means more money and backing.
      - It reaches beyond the people who already care.
    paths:
      - chain: '[SUBJECT] | + attracts | wider interest | + brings in | money and support'
        because: it reaches people who would otherwise pay no attention
        ends: good
    impact: What depended on a devoted few gains enough friends to last.
    rebuttals:
      - kind: shrink
        text: People who are easily attracted are easily distracted. They give a moment's attention and are gone before anything is asked of them.
      - kind: turn
        text: Chasing the uninterested means changing things to suit them. You lose the committed people who kept it all going, for a crowd that may not stay.
    defence: Everybody who is devoted now was a casual newcomer once. Only a few need to stay, and none can stay who never came.
    question: Where does new support come from if you only reach those who already care?
  - id: responsibility
    stance: pro
    label: taking responsibility
    claim: It encourages people to take responsibility for what they do.
    paraphrases:
      - People have to own their choices.
      - It shows them that their actions matter.
      - They stop blaming everyone else and step up.
    paths:
      - chain: '[SUBJECT] | + encourages | personal responsibility | + leads to | better choices'
        because: people see that what they do makes a difference
        ends: good
    impact: People who believe that their choices matter take more care over them, and everyone around them benefits.
    rebuttals:
      - kind: deny
        text: Feeling responsible does not give anybody better options. Where circumstances drive the choice, people do the same thing and feel worse about it.
      - kind: turn
        text: Stressing each person's responsibility suits those who created the conditions. They are let off, while people with far less control take the blame.
    defence: Nobody controls everything, and nearly everybody controls something. Telling people that it is out of their hands makes them give up that part too.
    question: Why would people choose carefully if they think that it makes no difference?
  - id: empathy
    stance: pro
    label: building empathy
    claim: It helps people see how life looks to others.
    paraphrases:
      - It puts you in someone else's shoes.
      - People become more understanding and tolerant.
      - It's hard to hate people once you know their story.
    paths:
      - chain: '[SUBJECT] | + builds | empathy | - wears down | prejudice'
        because: people come to see how life looks to others
        ends: bad
    impact: People who were judged as a type start being treated as individuals.
    rebuttals:
      - kind: shrink
        text: Seeing another's point of view takes some willingness to look. Those who have it were the least prejudiced already, and the rest turn away.
      - kind: turn
        text: A glimpse of somebody's life can pass for understanding it. People come away with a new stereotype, and more confidence in it.
    defence: Most prejudice is unfamiliarity, held without much thought. People like that do not need converting, only an occasion to see for themselves.
    question: How does a prejudice ever fade while people see nothing of each other's lives?
  - id: realism
    stance: pro
    label: facing reality
    claim: It helps people deal with the world as it really is.
    paraphrases:
      - It's just being realistic.
      - Better a hard truth than wishful thinking.
      - We have to live in the real world.
    paths:
      - chain: '[SUBJECT] | + encourages | realism | + leads to | better decisions'
        because: people deal with the world as it really is
        ends: good
    impact: People find out what they are up against while there is still time to do something about it.
    rebuttals:
      - kind: turn
        text: The world as it is depends partly on what people will accept. Call something realistic for long enough and they stop trying to change it.
      - kind: deny
        text: Every side thinks that its own view is the realistic one. Yours picks some facts and leaves out others, and sounding hard-headed does not make it accurate.
    defence: Seeing things as they are does not mean approving of them. The people who change something are those who took the obstacles seriously.
    question: Which decision is made better by believing something that is not so?
  - id: focus
    stance: pro
    label: focusing effort
    claim: It puts limited effort where it can get real results.
    paraphrases:
      - You can't do everything, so you have to prioritise.
      - Better to do one thing well than ten things badly.
      - It stops us spreading ourselves too thin.
    paths:
      - chain: '[SUBJECT] | + focuses | limited effort | + delivers | real results'
        because: nobody can do everything at once
        ends: good
    impact: Something actually gets finished, where scattered effort would have left everything half done.
    rebuttals:
      - kind: turn
        text: Focusing effort also concentrates the risk. If you have picked the wrong thing, there is nothing else under way to fall back on.
      - kind: outweigh
        text: Effort gets focused where results are easiest to show. The harder needs are told to wait their turn, and they get worse while they do.
    defence: Many things yield nothing until enough effort has gone in. Spread it across them all and you make sure of failing at each.
    question: If you will not put this first, what will you put first?
  - id: security
    stance: pro
    label: guarding against a threat
    claim: It guards against a serious threat that would otherwise be left to chance.
    paraphrases:
      - Better safe than sorry.
      - It makes us all more secure.
      - We can't just hope that the worst never happens.
    paths:
      - chain: '[SUBJECT] | + improves | security | - prevents | lasting harm'
        because: a serious threat is no longer left to chance
        ends: bad
    impact: People are spared the kind of blow that only has to land once.
    rebuttals:
      - kind: outweigh
        text: A frightening enough threat can be made to justify anything. We bear the cost of guarding against it every day, for something that may never come.
      - kind: turn
        text: Guarding against one threat makes people feel safe from the rest. They drop their other precautions, and the danger arrives by another route.
    defence: A precaution is not wasted because the worst did not happen. We accept a cost that we can bear to avoid one that we could not.
    question: How much of that threat are you prepared to leave to luck?
  - id: prosperity
    stance: pro
    label: investment and jobs
    claim: It attracts the investment that creates jobs.
    paraphrases:
      - It's good for the economy.
      - It'll bring in business and put people in work.
      - Investors will want to put their money in.
    paths:
      - chain: '[SUBJECT] | + attracts | investment | + creates | jobs'
        because: money goes where it can see a future
        ends: good
    impact: People get a living of their own, and what they spend supports others in turn.
    rebuttals:
      - kind: shrink
        text: Much of the investment would have gone into something else. You count the jobs where it lands, and miss those lost where it would have been.
      - kind: deny
        text: Investors are after a return, which need not mean hiring anybody. The money can just as well buy up what exists, or replace the people who work there.
    defence: Investment is not a fixed pot. A good prospect brings out money that was sitting idle, and it takes people to build anything with it.
    question: Where do the new jobs come from if the investment does not?
  - id: root
    stance: pro
    label: the root cause
    claim: It tackles the cause of the problem instead of the symptoms.
    paraphrases:
      - It gets to the root of the issue.
      - Anything else is just papering over the cracks.
      - Fix it at the source or it keeps coming back.
    paths:
      - chain: '[SUBJECT] | - tackles | the underlying problem | + causes | repeated harm'
        because: treating the symptoms only ever buys time
        ends: bad
    impact: People stop having to be rescued from the same harm again and again.
    rebuttals:
      - kind: deny
        text: A stubborn problem seldom has one root. Remove the cause that you have picked, and the others keep it alive.
      - kind: outweigh
        text: Work on causes is slow and uncertain. The symptoms are what people actually suffer, and relieving those helps them for sure.
    defence: A problem can have several causes and still shrink when a large one goes. Treating symptoms removes none of them, so that work never ends.
    question: How long do you mean to go on treating the symptoms?
  - id: goodwill
    stance: pro
    label: earning goodwill
    claim: It earns goodwill that makes future cooperation possible.
    paraphrases:
      - It wins friends and allies.
      - Help them now and they'll return the favour.
      - It builds good relationships for the future.
    paths:
      - chain: '[SUBJECT] | + earns | goodwill | + enables | future cooperation'
        because: people remember who took their side
        ends: good
    impact: When help is needed later, there are people who want to give it without first being bargained with.
    rebuttals:
      - kind: shrink
        text: Goodwill fades quickly, as people come to see a favour as their due. When the time comes, they cooperate if it suits them.
      - kind: turn
        text: Earning one side's goodwill often costs you another's. People remember a slight for much longer than a kindness.
    defence: People often have several partners who would suit them equally well. They choose the one who stood by them before.
    question: Why would anybody take your side later if you would not take theirs?
  - id: calm
    stance: pro
    label: settling old grievances
    claim: It eases the old grievances that keep conflict alive.
    paraphrases:
      - It helps heal old wounds.
      - It calms things down and lowers the tension.
      - People can finally make peace and move on.
    paths:
      - chain: '[SUBJECT] | - eases | old grievances | + fuel | conflict'
        because: people who get a fair hearing have less reason to fight
        ends: bad
    impact: People who never started the quarrel get the chance to live without it.
    rebuttals:
      - kind: turn
        text: Going back to an old grievance can bring it to life again. What satisfies one side strikes the other as a fresh wrong.
      - kind: shrink
        text: A long conflict finds reasons of its own to continue. Settle one grievance and those who thrive on the fight will produce another.
    defence: A grievance that is ignored gets handed on, and grows in the telling. A few will never be satisfied, but they cannot keep a fight going once the rest are.
    question: How does the conflict end while the grievance still stands?
  - id: informed
    stance: pro
    label: spreading knowledge
    claim: It helps people choose better by teaching them what they would have missed.
    paraphrases:
      - It's educational.
      - People can make informed decisions.
      - They find out things they'd never have known otherwise.
    paths:
      - chain: '[SUBJECT] | + spreads | knowledge | + leads to | better choices'
        because: people learn things that they would otherwise have missed
        ends: good
    impact: People keep what they learn, pass it on, and are harder to mislead afterwards.
    rebuttals:
      - kind: deny
        text: Poor choices seldom come from a lack of knowledge. People often know perfectly well what is best, and habit or circumstance wins anyway.
      - kind: shrink
        text: Knowledge sticks with the curious, who would have found it for themselves. Those who most need it are the least likely to take it in.
    defence: Knowing is not always enough, but nobody can act on what they have never heard. Even the curious cannot look for something that they do not know exists.
    question: Who is better off for not knowing?
  - id: pressure-off
    stance: pro
    label: lifting unfair pressure
    claim: It frees people from the pressure to go along with others.
    paraphrases:
      - Nobody feels forced into it just to fit in.
      - It takes away the peer pressure.
      - It makes it easier to say no.
    paths:
      - chain: '[SUBJECT] | - relieves | unfair pressure | - distorts | people''s choices'
        because: fewer people feel that they have to go along with others
        ends: good
    impact: People who were only going along with it get to do what they actually want.
    rebuttals:
      - kind: deny
        text: The pressure comes from wanting other people's approval, and that stays. It attaches itself to something else, and the same people feel it.
      - kind: turn
        text: What others expect of us is often what gets us to do the hard and decent thing. Lift that pressure and you lose the good that it did as well.
    defence: People will always want approval, but it matters what they must do to get it. Taking away one unfair demand does not oblige anybody to invent another.
    question: How free is a choice that somebody makes only because they dare not refuse?
  - id: urgency
    stance: pro
    label: the cost of delay
    claim: It cuts short a harm that gentler approaches would let drag on.
    paraphrases:
      - We can't afford to wait any longer.
      - The softly-softly approach hasn't worked.
      - Half measures are too slow while people are suffering.
    paths:
      - chain: '[SUBJECT] | - cuts short | delay | + prolongs | avoidable harm'
        because: gentler approaches are slow and easy to ignore
        ends: bad
    impact: Every stretch of delay has its own victims, and a later success does nothing for them.
    rebuttals:
      - kind: turn
        text: Gentler approaches are slow because they bring people along. Skip that and you spend longer fighting resistance and repairing mistakes than you saved.
      - kind: deny
        text: An urgent harm does not make a drastic answer effective. Force is easily mistaken for speed, and what was hard to fix is still hard.
    defence: Patience is easy to recommend when somebody else is bearing the harm. People who can safely ignore a gentle approach are not being brought along by it.
    question: How much longer should those who are being harmed be asked to wait?
