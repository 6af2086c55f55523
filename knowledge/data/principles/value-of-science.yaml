format: 1
id: value-of-science
name: Value of science
fits: [restrict, abolish, permit, require, fund, policy, choice, value, comparison, fact]
first:
  text: When a claim can be tested, we should trust it only as far as it passes the test. Science is the best way we have found to stop fooling ourselves.
  weighing:
    - Science makes mistakes and has a way of finding them. A belief that refuses testing keeps its mistakes for ever.
    - Feeling helped is worth something. It is worth far less than being helped.
  points:
    - id: no-evidence
      label: the lack of evidence
      claim: Claims that fail scientific testing do not deserve our trust.
      fits: [restrict, abolish, permit, require, fund, policy, choice, value, comparison, fact]
      paraphrases:
        - There is no evidence that it works.
        - Anecdotes and the placebo effect aren't proof.
        - Homeopathy does no better than sugar pills in trials.
        - Horoscopes are so vague that they fit anyone.
      paths:
        - chain: '[SUBJECT] | + upholds | standards of evidence | - prevent | costly mistakes'
          because: ideas have to pass a fair test before being trusted
          ends: bad
        - chain: '[SUBJECT] | - lowers | standards of evidence | - prevent | costly mistakes'
          because: a good story gets the same standing as a tested result
          ends: bad
      impact: People stake their health and their plans on what they are told, and they cannot run the tests themselves.
      example: Doctors trusted bloodletting for centuries, until careful comparison showed that it did not work.
      rebuttals:
        - kind: deny
          text: A claim without scientific support has often never been properly tested. Missing evidence is different from evidence against.
        - kind: shrink
          text: Scientific tests measure the average effect on whatever is easy to count. They can miss what matters to a particular person.
      defence: Anything that makes a real difference can be seen to make it. The burden lies with whoever says that it works.
      question: What result would convince you that it does not work?
    - id: real-help
      label: missing real help
      claim: Trusting unproven ideas keeps people from help that really works.
      fits: [restrict, abolish, permit, require, fund, policy, choice, value, comparison, fact]
      paraphrases:
        - False hope is dangerous.
        - People ignore the experts and get hurt.
        - Cancer patients die because they try herbs instead of chemo.
        - Children catch measles because their parents believed a myth.
      paths:
        - chain: '[SUBJECT] | - dispels | false reassurance | - delays | effective help'
          because: people are steered towards what has been shown to work
          ends: good
        - chain: '[SUBJECT] | + offers | false reassurance | - delays | effective help'
          because: people believe their problem is already being dealt with
          ends: good
      impact: A problem that could have been solved early gets worse, sometimes for a child who had no say.
      rebuttals:
        - kind: shrink
          text: Most people use unproven ideas alongside proven help. The few who refuse real help are the exception.
        - kind: turn
          text: People often try the unproven because proven help has already failed them. Scorn only makes them less likely to come back.
      defence: Someone who believes that a thing works will sooner or later rely on it. The mild cases build the trust that ruins the serious one.
      question: How is a frightened person to know when it is time to stop and get real help?
    - id: exploitation
      label: selling false hope
      claim: Unproven claims let sellers profit from desperate people.
      fits: [restrict, abolish, permit, require, fund, policy, choice, value, comparison, fact]
      paraphrases:
        - It's a scam that preys on the vulnerable.
        - People waste their savings on nonsense.
        - Mediums charge grieving widows to talk to the dead.
        - Influencers make a fortune from useless detox teas.
      paths:
        - chain: '[SUBJECT] | - curbs | false promises | + enable | exploitation'
          because: sellers are expected to back up what they say
          ends: bad
        - chain: '[SUBJECT] | + spreads | false promises | + enable | exploitation'
          because: sellers can say anything when nobody expects proof
          ends: bad
      impact: The ill and the bereaved pay the most, because they can least bear to leave anything untried.
      rebuttals:
        - kind: shrink
          text: Cheating the desperate is fraud, and can be punished as fraud. Most who offer unproven things are sincere, and their customers are content.
        - kind: deny
          text: Paying for something unproven is not always being exploited. Many buyers know what science says, and value the experience anyway.
      defence: A sincere seller takes the same money for the same nothing. Customers would not pay if they did not half believe the promise.
      question: Would people still pay if they were told plainly that there is no evidence?
    - id: reason
      label: trust in science
      claim: Treating unscientific beliefs as respectable weakens people's grip on evidence.
      fits: [restrict, abolish, permit, require, fund, policy, choice, value, comparison, fact]
      paraphrases:
        - Pseudoscience spreads misinformation.
        - It teaches people that facts are just opinions.
        - Wellness fads are a gateway to being anti-vax.
        - Teaching creationism leaves kids unable to judge evidence.
      paths:
        - chain: '[SUBJECT] | + encourages | critical thinking | - holds back | misinformation'
          because: people get used to asking how a claim was tested
          ends: bad
        - chain: '[SUBJECT] | - dulls | critical thinking | - holds back | misinformation'
          because: people get used to believing whatever feels right
          ends: bad
      impact: In an epidemic or any other crisis, we all depend on our neighbours telling knowledge from rumour.
      rebuttals:
        - kind: deny
          text: People keep their unscientific beliefs in a separate box. They read a horoscope and still take their antibiotics.
        - kind: turn
          text: Denying respect to people's beliefs is what turns them against evidence. Science starts to look like an authority that sneers at them.
      defence: To keep a belief that fails the tests, you have to decide that the testers are fools or liars. That lesson does not stay in its box.
      question: If evidence can be waved away here, why not everywhere else?
    - id: self-correcting
      label: science corrects itself
      claim: Science earns our trust by finding and correcting its own mistakes.
      paraphrases:
        - Science changes when the evidence changes.
        - Peer review and replication weed out errors.
        - Medicine dropped bloodletting, but homeopathy has never dropped anything.
        - Astrologers never check whether their predictions came true.
      paths:
        - chain: '[SUBJECT] | + promotes | rigorous testing | - weeds out | false beliefs'
          because: claims are put before people who gain by disproving them
          ends: bad
        - chain: '[SUBJECT] | - sidelines | rigorous testing | - weeds out | false beliefs'
          because: claims are accepted without anyone trying to disprove them
          ends: bad
      impact: Everybody makes mistakes. Follow a method that looks for them and they last years, but follow one that does not and they last for ever.
      rebuttals:
        - kind: shrink
          text: Science corrects itself slowly, often only when a generation retires. That is little help to someone who must decide while it is still wrong.
        - kind: turn
          text: If science keeps correcting itself, some of what it says today is mistaken. That is a reason for it to be humble about what it dismisses.
      defence: Slow correction beats none. When science has been wrong, it was better science that showed it, and never a rival's untested hunch.
      question: When did the alternative last test one of its own beliefs and give it up?
second:
  text: Science is a powerful tool, but it does not yet know everything and cannot measure all that matters. People may reasonably look beyond it.
  weighing:
    - An open mind costs us some wrong turns. A closed one costs us whatever we never thought to test.
    - Evidence can tell you what is likely to happen. It cannot tell you what is worth having in your own life.
  points:
    - id: incomplete
      label: what science has missed
      claim: Science is incomplete and has often dismissed things that proved true.
      fits: [restrict, abolish, permit, require, fund, policy, choice, value, comparison, fact]
      paraphrases:
        - Science doesn't have all the answers.
        - Not proven isn't the same as false.
        - Doctors once laughed at the idea of washing their hands.
        - Experts keep changing their minds about what's healthy to eat.
      paths:
        - chain: '[SUBJECT] | + protects | open inquiry | + leads to | new discoveries'
          because: unfashionable ideas get a chance to be explored
          ends: good
        - chain: '[SUBJECT] | - narrows | open inquiry | + leads to | new discoveries'
          because: today's consensus gets treated as the last word
          ends: good
      impact: If only accepted ideas get a hearing, the next correction comes later or never.
      example: Continental drift was dismissed for decades before geologists accepted it.
      rebuttals:
        - kind: turn
          text: The ideas that science wrongly dismissed won in the end by producing evidence. Those stories are a case for testing.
        - kind: shrink
          text: For each dismissed idea that proved true, a great many were simply wrong. A gap in science is no support for any particular belief.
      defence: Those ideas lived long enough to be proved because someone held them without permission. I want that room kept open.
      question: Are you sure that nothing science rejects today will be accepted in fifty years?
    - id: comfort
      label: benefits beyond measurement
      claim: People get real comfort and meaning from things that science cannot confirm.
      fits: [restrict, abolish, permit, require, fund, policy, choice, value, comparison, fact]
      paraphrases:
        - If it makes people feel better, what's the harm?
        - Even a placebo effect is a real benefit.
        - Acupuncture helped my mum when nothing else did.
        - Reading my horoscope helps me reflect on my life.
      paths:
        - chain: '[SUBJECT] | + offers | personal comfort | - eases | distress'
          because: people can turn to whatever helps them make sense of things
          ends: bad
        - chain: '[SUBJECT] | - takes away | personal comfort | - eases | distress'
          because: people lose a source of hope and attention they relied on
          ends: bad
      impact: For people whom the experts cannot help, feeling better is the only result left to want.
      rebuttals:
        - kind: outweigh
          text: Comfort from an unconfirmed belief is harmless only until a real decision rests on it. Then feeling better can stop someone getting better.
        - kind: deny
          text: The comfort comes from time, attention and kindness. We can give people those without telling them anything untrue.
      defence: Most people know which questions to take to an expert. The honest substitute you offer is seldom there when they need it.
      question: If someone really does feel better, what do you gain by taking that away?
    - id: inherited
      label: traditional knowledge
      claim: Generations of experience can hold knowledge that laboratories have not yet tested.
      fits: [restrict, abolish, permit, require, fund, policy, choice, value, comparison, fact]
      paraphrases:
        - People have relied on this for thousands of years.
        - It's arrogant to dismiss other cultures' wisdom.
        - Aspirin started out as a willow bark remedy.
        - Indigenous people knew how to manage wildfires long before scientists did.
      paths:
        - chain: '[SUBJECT] | + preserves | traditional knowledge | + inspires | useful discoveries'
          because: communities keep using what they have learned by experience
          ends: good
        - chain: '[SUBJECT] | - sidelines | traditional knowledge | + inspires | useful discoveries'
          because: whatever lacks a formal study gets treated as worthless
          ends: good
      impact: Knowledge held only in practice disappears with the last person who practises it.
      example: The malaria drug artemisinin was found by following a lead in old Chinese medical texts.
      rebuttals:
        - kind: deny
          text: Generations of experience can hand down an error as faithfully as a truth. People remember the times it seemed to work and forget the rest.
        - kind: shrink
          text: Some inherited knowledge is sound, and testing is how we learn which part. The rest earns no credit from it.
      defence: Only a sliver of that knowledge has ever been studied. It has to stay in use if it is to be there when the researchers arrive.
      question: Did those remedies only start working on the day that a laboratory confirmed them?
    - id: gatekeepers
      label: who funds the evidence
      claim: Money and institutions shape what gets counted as scientific.
      fits: [restrict, abolish, permit, require, fund, policy, choice, value, comparison, fact]
      paraphrases:
        - Scientists have biases and agendas too.
        - Research only gets done when someone can profit from it.
        - Big pharma won't pay to test a herb it can't patent.
        - The sugar industry funded studies that blamed fat.
      paths:
        - chain: '[SUBJECT] | - loosens | institutional gatekeeping | - stifles | independent ideas'
          because: approaches without rich sponsors still get a hearing
          ends: good
        - chain: '[SUBJECT] | + tightens | institutional gatekeeping | - stifles | independent ideas'
          because: only well-funded approaches can afford to prove themselves
          ends: good
      impact: Cheap approaches and neglected groups go unstudied, and then the lack of studies is held against them.
      rebuttals:
        - kind: turn
          text: Money shapes unscientific claims even more, since their sellers face no checks at all. Bias is a reason for stricter testing.
        - kind: shrink
          text: Funding can tilt a study, but rivals around the world make their names by exposing it. It rarely holds a whole field for long.
      defence: Rivals can expose a bad study. They cannot correct one that nobody ever paid to run.
      question: Who will pay to test something that nobody can own?
    - id: values
      label: facts cannot settle values
      claim: Science can tell us what is true, but not what we should value.
      paraphrases:
        - You can't get an ought from an is.
        - Experts should advise, but the trade-offs are for all of us.
        - No model can say whether a lockdown is worth the loneliness.
        - A survey can't measure what a sacred mountain means.
      paths:
        - chain: '[SUBJECT] | + protects | moral judgement | + guides | humane decisions'
          because: people can weigh things that no instrument measures
          ends: good
        - chain: '[SUBJECT] | - sidelines | moral judgement | + guides | humane decisions'
          because: whatever cannot be measured is left out of the decision
          ends: good
      impact: When a choice of values is passed off as a finding, those who disagree are called ignorant, and lose their say over their own lives.
      rebuttals:
        - kind: shrink
          text: Science cannot choose our values, but most disputes are over what works. We already agree that we want people healthy and safe.
        - kind: turn
          text: Whatever you value, you need the facts in order to serve it. Talk of values is too often a way to keep a belief that has failed the test.
      defence: We all want health, and also freedom, company and dignity. The hard part is how much of one to give for another, and no experiment answers that.
      question: Which experiment would tell you what is worth giving up?
