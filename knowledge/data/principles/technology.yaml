format: 1
id: technology
name: Technology
first:
  text: New tools let us do more, and do it better, than the ways they replace. We should judge them against what we had, which was never perfect.
  weighing:
    - The faults of a new technology shrink with every version. The faults of the old way are here to stay.
    - Delay has victims too. They are everyone who would have been helped in the meantime.
  points:
    - id: efficiency
      label: speed and cost
      claim: New technology gets things done faster and more cheaply.
      paraphrases:
        - Technology makes life easier and more efficient.
        - Automation saves time and money.
        - AI can do in seconds what used to take a week.
        - GM crops give you more food from the same land.
      paths:
        - chain: '[SUBJECT] | + raises | productivity | + lifts | living standards'
          because: better tools take over slow and repetitive work
          ends: good
        - chain: '[SUBJECT] | - holds back | productivity | + lifts | living standards'
          because: people keep spending hours on what better tools could do
          ends: good
      impact: When something gets cheap, it reaches people who could never have had it before.
      rebuttals:
        - kind: shrink
          text: The promised savings of new technology leave out the upkeep, the training and the failures. Often the work is just passed to the user.
        - kind: outweigh
          text: Faster and cheaper is good only if the result can be trusted. Where mistakes are serious, the slow way earns its cost.
      defence: The cost of switching is paid once. The saving comes back every time the thing is used.
      question: Why should people spend time and money on something that could be done with less of both?
    - id: accuracy
      label: human error
      claim: Technology avoids the mistakes that people make.
      paraphrases:
        - Machines are more accurate than humans.
        - A computer doesn't get tired or play favourites.
        - Goal-line cameras see what the referee misses.
        - Self-driving cars never drink or text at the wheel.
      paths:
        - chain: '[SUBJECT] | - reduces | human error | + causes | avoidable harm'
          because: a well-built system does the job the same way every time
          ends: bad
        - chain: '[SUBJECT] | + prolongs | human error | + causes | avoidable harm'
          because: the job stays with people who tire and lose focus
          ends: bad
      impact: We have stopped noticing the damage done by everyday slips, but the people on the receiving end have not.
      rebuttals:
        - kind: turn
          text: Technology carries its makers' mistakes and repeats them at scale. One person gets one case wrong, and one system gets them all wrong.
        - kind: shrink
          text: Technology is accurate in the cases it was built for. The unusual case is where it fails and where judgement matters most.
      defence: A fault in a system can be found and fixed everywhere at once. Nobody can issue a fix for tiredness.
      question: If the new way makes fewer mistakes than we do, would you still choose ours?
    - id: breakthroughs
      label: solving hard problems
      claim: New technology solves problems that the old methods never could.
      paraphrases:
        - Innovation is how humanity makes progress.
        - We need new inventions to face our biggest challenges.
        - We can't beat climate change without green tech.
        - Gene therapy can treat diseases that used to be hopeless.
      paths:
        - chain: '[SUBJECT] | + spurs | innovation | + delivers | life-changing breakthroughs'
          because: each tool in use shows inventors what to try next
          ends: good
        - chain: '[SUBJECT] | - chokes | innovation | + delivers | life-changing breakthroughs'
          because: nobody develops a tool that has no prospect of being used
          ends: good
      impact: For people whom today's methods have failed, something new is the only hope on offer.
      example: Vaccines wiped out smallpox, which centuries of older remedies had failed to stop.
      rebuttals:
        - kind: deny
          text: Every new technology is sold as a breakthrough, and most are not. The success of other inventions is no evidence for this one.
        - kind: turn
          text: Waiting for technology to solve a problem excuses us from using the answers we have. The problem grows while we wait.
      defence: Nobody knows beforehand which attempt will be the breakthrough. We find out by letting them be used and improved.
      question: If the old methods are enough, why is the problem still here?
    - id: falling-behind
      label: falling behind
      claim: Those who refuse new technology fall behind those who adopt it.
      paraphrases:
        - You can't stop progress.
        - If we don't develop it, someone else will.
        - Restrict AI here and China will just take the lead.
        - Kodak clung to film and went bankrupt.
      paths:
        - chain: '[SUBJECT] | + builds | technical expertise | + attracts | good jobs'
          because: early users learn lessons that latecomers have to buy
          ends: good
        - chain: '[SUBJECT] | - drives away | technical expertise | + attracts | good jobs'
          because: talented people move to where new ideas are welcome
          ends: good
      impact: The technology arrives anyway, with the jobs abroad and the standards written by someone else.
      rebuttals:
        - kind: turn
          text: Adopting a technology later is often the better deal. Others pay for the failures, and you buy the version that works.
        - kind: outweigh
          text: Fear of falling behind can excuse any recklessness. That others are racing does not show that the destination is worth reaching.
      defence: You can buy a finished product later. You cannot buy back the skills, the firms or the say in how it was designed.
      question: If others go ahead regardless, what have we gained by holding back?
    - id: access
      label: opening things to everyone
      claim: Technology gives ordinary people what only a privileged few used to have.
      paraphrases:
        - It democratises access.
        - It reaches people whom the old system never served.
        - An AI tutor helps the child whose parents can't afford a human one.
        - Mobile money brought banking to villages with no bank.
      paths:
        - chain: '[SUBJECT] | + widens | access to services | - reduces | inequality'
          because: one good tool can serve millions at little extra cost
          ends: bad
        - chain: '[SUBJECT] | - restricts | access to services | - reduces | inequality'
          because: people must rely on experts who are scarce and expensive
          ends: bad
      impact: For someone poor, remote or disabled, the alternative to the new tool was never a fine human service. It was going without.
      rebuttals:
        - kind: turn
          text: Technology gives ordinary people the cheap copy, and an excuse to withdraw the real thing. The privileged keep their human doctors and teachers.
        - kind: shrink
          text: A tool reaches only those with the device, the connection and the skill to use it. The people most shut out tend to lack all three.
      defence: Phones reached places that banks and clinics had ignored for generations. A decent service that is there beats a perfect one that never comes.
      question: What are you offering the people who cannot get the old version at all?
second:
  text: New does not mean better. A method that we understand and can check deserves more trust than one whose failures we have yet to discover.
  weighing:
    - If I am wrong, we get a benefit a little later. If you are wrong, we depend on something that we cannot undo.
    - A convenience on the good days does not make up for a disaster on the bad one.
  points:
    - id: untested
      label: unknown risks
      claim: New technology carries risks that only appear once it is widely used.
      paraphrases:
        - We don't know the long-term effects yet.
        - It hasn't been tested enough to be trusted.
        - Nobody knows what GM crops will do to ecosystems.
        - Even the people building AI can't say how it will behave.
      paths:
        - chain: '[SUBJECT] | - limits | untested technology | + brings | unforeseen harm'
          because: proven methods stay in place while the evidence comes in
          ends: bad
        - chain: '[SUBJECT] | + spreads | untested technology | + brings | unforeseen harm'
          because: millions are exposed before the long-term evidence is in
          ends: bad
      impact: The public becomes the experiment, and by the time the result is in it is too late to opt out.
      example: Asbestos and leaded petrol were both welcomed as modern marvels.
      rebuttals:
        - kind: deny
          text: Unknown risks can be alleged against anything new, and no test could ever rule them out. That reasoning would have stopped electricity.
        - kind: outweigh
          text: You set a harm that might appear against the known harms of the old way. Those are hurting people already.
      defence: I ask for proof in proportion to the stakes. We demand that of every new medicine, and we still get medicines.
      question: If a serious fault appears after everyone depends on it, how do we go back?
    - id: failure
      label: breakdowns and hacking
      claim: Relying on complex technology leaves us exposed when it fails or is attacked.
      paraphrases:
        - Any system can crash or be hacked.
        - We're becoming too dependent on machines.
        - Voting machines can be rigged in a way paper can't.
        - When the card network goes down nobody can buy food.
      paths:
        - chain: '[SUBJECT] | - reduces | dependence on technology | + magnifies | system failures'
          because: people keep the skills and tools to manage another way
          ends: bad
        - chain: '[SUBJECT] | + deepens | dependence on technology | + magnifies | system failures'
          because: the old skills and fallbacks fade once nobody uses them
          ends: bad
      impact: One fault can hit everybody at the same moment, when nobody remembers how to cope without it.
      rebuttals:
        - kind: shrink
          text: Failures and attacks are what backups and testing are for. Aircraft are full of complex technology, and flying has never been safer.
        - kind: deny
          text: Older methods fail and get tampered with too. They only seem safer because their failures are seldom recorded.
      defence: Backups cost money, and saving money was the reason for the switch. They are the first thing to be dropped.
      question: What is your plan for the day it stops working?
    - id: judgement
      label: losing human judgement
      claim: Technology takes decisions away from people who can understand and answer for them.
      paraphrases:
        - A machine has no common sense or empathy.
        - Nobody is accountable when the computer gets it wrong.
        - Automated phone menus never let you explain your problem.
        - An algorithm can reject your job application and no one can say why.
      paths:
        - chain: '[SUBJECT] | + preserves | human judgement | + protects | fair treatment'
          because: someone stays in charge who can listen and explain
          ends: good
        - chain: '[SUBJECT] | - sidelines | human judgement | + protects | fair treatment'
          because: staff defer to a system they do not understand
          ends: good
      impact: Anyone whose case is unusual is left arguing with something that cannot listen.
      rebuttals:
        - kind: turn
          text: Human decisions are full of moods and prejudices that nobody can inspect. A technology can at least be tested and audited.
        - kind: shrink
          text: Technology can handle the routine while people keep the final decision. That leaves them more time for the hard cases.
      defence: A person who approves the system's answer all day soon stops checking it. The final say becomes a rubber stamp.
      question: When the system is wrong about you, who do you talk to?
    - id: left-behind
      label: people left behind
      claim: New technology leaves behind the people who relied on the old ways.
      paraphrases:
        - Machines are going to take people's jobs.
        - Not everyone can afford or use the latest tech.
        - Self-checkouts are putting cashiers out of work.
        - My grandad can't bank now that everything is on an app.
      paths:
        - chain: '[SUBJECT] | - slows | economic displacement | + widens | inequality'
          because: workers and customers get time to adapt
          ends: bad
        - chain: '[SUBJECT] | + speeds up | economic displacement | + widens | inequality'
          because: the gains go first to those who can afford new tools
          ends: bad
      impact: The owners collect the gains at once, while those who cannot retrain or upgrade lose what they had.
      rebuttals:
        - kind: shrink
          text: New technology starts out exclusive and soon gets cheap and simple. Mobile phones were once for bankers, and now reach the poorest villages.
        - kind: outweigh
          text: People who relied on the old ways deserve help to adjust. Holding everyone back is the most expensive way to give it.
      defence: Things may even out over a generation. The person who loses a trade at fifty does not have a generation.
      question: What happens to the people who cannot make the switch?
    - id: deskilling
      label: losing our own skills
      claim: When machines do things for us, we lose the ability to do them ourselves.
      paraphrases:
        - Technology makes us lazy and dependent.
        - Use it or lose it.
        - Students who let a chatbot write never learn to think.
        - Nobody can read a map since satnav.
      paths:
        - chain: '[SUBJECT] | + exercises | human skill | + supports | independent thought'
          because: people keep doing the hard part for themselves
          ends: good
        - chain: '[SUBJECT] | - erodes | human skill | + supports | independent thought'
          because: people stop practising whatever is done for them
          ends: good
      impact: The effort that we skip was how we learned. In the end nobody knows enough to tell when the machine is wrong.
      rebuttals:
        - kind: turn
          text: Handing a task to a machine frees us to learn a harder one. Calculators did not end mathematics, they let more people get past the arithmetic.
        - kind: shrink
          text: We lose the skills that we no longer need. Few of us can light a fire with flint, and we are none the worse for it.
      defence: It matters which skill goes. We can spare flint, but judgement is built by doing the basic work, and the harder tasks rest on it.
      question: How does a beginner become an expert if the machine does all the beginner's work?
