format: 1
id: artificial-intelligence
motion: Artificial intelligence does more harm than good
topic_side: against
same:
  - AI does more harm than good
  - Artificial intelligence is harmful
  - AI is bad for society
  - Artificial intelligence is bad for humanity
  - Artificial intelligence is a threat to humanity
  - The risks of AI outweigh the benefits
  - We oppose artificial intelligence
  - We regret artificial intelligence
  - We regret the rise of AI
  - We regret the development of artificial intelligence
opposite:
  - Artificial intelligence does more good than harm
  - AI is good for society
  - We support artificial intelligence
  - The benefits of AI outweigh the risks
author: model-written
points:
  - id: jobs
    side: for
    label: jobs lost to AI
    claim: Artificial intelligence destroys jobs faster than people can retrain.
    principle: jobs-and-growth/second
    paraphrases:
      - AI is going to put millions out of work.
      - Companies are replacing their staff with chatbots.
      - Graduates can't get a first job when software does the junior tasks.
      - Translators, clerks and coders are being made redundant.
    paths:
      - chain: artificial intelligence | + causes | unemployment | + deepens | poverty
        because: one program can be copied into every office at once
        starts: topic
        ends: bad
      - chain: artificial intelligence | - wipes out | entry-level jobs | + launch | careers
        because: the simple tasks given to beginners are the easiest to automate
        starts: topic
        ends: good
    impact: People who spent years learning a profession lose it in months, and the wages that they earned go to whoever owns the software.
    rebuttals:
      - kind: deny
        text: AI takes over tasks, and a job is a bundle of many. Spreadsheets did the accountant's arithmetic, and accountants moved on to giving advice.
      - kind: turn
        text: When AI makes design or legal help cheap, people can start businesses that they could never have afforded. Those businesses hire.
    defence: A spreadsheet did one thing and left the thinking to us. This tool is built to learn the next job too, including the one that you retrain for.
    question: What should a displaced translator study that AI will not be doing by the time she qualifies?
  - id: fakes
    side: for
    label: deepfakes and misinformation
    claim: Artificial intelligence floods the world with convincing falsehoods.
    principle: truth/second
    paraphrases:
      - Deepfakes mean you can't believe anything you see.
      - Scammers can clone your child's voice.
      - Chatbots make things up and sound completely sure.
      - AI lets anyone churn out fake news to swing an election.
    paths:
      - chain: artificial intelligence | + spreads | misinformation | - erodes | public trust
        because: anyone can forge a voice or a video in seconds
        starts: topic
        ends: good
      - chain: artificial intelligence | - discredits | genuine evidence | + exposes | wrongdoing
        because: anyone caught on camera can now call the recording a fake
        starts: topic
        ends: good
    impact: An innocent person can be shown doing anything, and a guilty one can call the real recording a fake.
    example: Voters in New Hampshire received calls in a cloned voice of Joe Biden, urging them not to vote in a primary.
    rebuttals:
      - kind: shrink
        text: Falsehoods were cheap long before AI. We learned to ask where a photograph came from, and we are learning the same about sound and video.
      - kind: turn
        text: AI is also what catches false and fraudulent messages at scale. No human team could screen all the spam and scams that it stops.
    defence: Checking a source takes hours and making a fake takes moments. A frightened parent who hears their child on the phone has no time to check at all.
    question: How do you prove that something happened once any recording can be forged?
  - id: bias
    side: for
    label: biased algorithms
    claim: Artificial intelligence builds old prejudices into decisions that nobody can challenge.
    principle: the-vulnerable/second
    paraphrases:
      - Algorithms discriminate because their training data is biased.
      - Facial recognition gets innocent people arrested.
      - A black box turns you down for a loan and nobody can say why.
      - Hiring software can be racist and sexist.
    paths:
      - chain: artificial intelligence | + entrenches | discrimination | + deepens | inequality
        because: models learn to copy the unfair decisions of the past
        starts: topic
        ends: bad
      - chain: artificial intelligence | + produces | unexplained decisions | - obstruct | fair appeals
        because: even the programmers cannot say why an applicant was refused
        starts: topic
        ends: good
    impact: One prejudiced manager shuts one door. A prejudiced model used by every employer shuts all of them on the same person.
    example: Amazon abandoned an experimental recruiting tool after finding that it marked down applications from women.
    rebuttals:
      - kind: turn
        text: The prejudice in the data came from people, whose minds cannot be audited. A model can be tested on thousands of cases and corrected.
      - kind: shrink
        text: A biased algorithm breaks the same equality laws as a biased clerk. Require reasons and a human appeal, and the decision can be challenged.
    defence: Those tests are run by the seller, if at all, and the model is a trade secret. The rejected applicant never even learns that there was something to appeal against.
    question: How would you find out that an algorithm had turned you down because of your race?
  - id: control
    side: for
    label: losing control of AI
    claim: We are building powerful artificial minds that we may be unable to control.
    principle: risk/second
    paraphrases:
      - Superintelligence could wipe out humanity.
      - Even the developers don't understand how their models work.
      - AI could go rogue and take over.
      - Tech firms are racing ahead and cutting corners on safety.
    paths:
      - chain: artificial intelligence | + creates | uncontrollable systems | + risk | catastrophe
        because: firms race to release models that they do not understand
        starts: topic
        ends: bad
      - chain: artificial intelligence | - erodes | human oversight | + protects | public safety
        because: software acts faster than any person can check it
        starts: topic
        ends: good
    impact: We are connecting these systems to our money, our power supply and our weapons. A failure there could fall on everyone, with no second attempt.
    rebuttals:
      - kind: deny
        text: Being clever does not give a program a will to escape control. It runs on computers that we own, with the permissions that we choose to give it.
      - kind: outweigh
        text: Runaway AI is a guess about machines that do not exist. The patients and pupils being helped by the ones that do exist are real.
    defence: A system needs no malice to be dangerous, only a badly chosen goal. And we keep handing over permissions, because a machine that acts alone is more profitable.
    question: How would you check that a system cleverer than you was telling you the truth?
  - id: thinking
    side: for
    label: forgetting how to think
    claim: Relying on artificial intelligence weakens our ability to think for ourselves.
    paraphrases:
      - Students get ChatGPT to write their essays and learn nothing.
      - AI is making us lazy.
      - We are losing our critical thinking skills.
      - People grow so dependent on chatbots that they can't manage without them.
    paths:
      - chain: artificial intelligence | - displaces | mental effort | + builds | critical thinking
        because: a finished answer is always one click away
        starts: topic
        ends: good
      - chain: artificial intelligence | + encourages | blind trust | - weakens | independent judgement
        because: a chatbot sounds equally sure whether right or wrong
        starts: topic
        ends: good
    impact: A pupil who never struggles through an essay never learns to reason, and grows up unable to tell when the machine is wrong.
    rebuttals:
      - kind: deny
        text: Calculators did not end mathematical thinking. Hand the routine steps to AI and people have more time for the hard questions.
      - kind: shrink
        text: Schools can protect thinking by setting work in class and asking pupils to defend it aloud. That calls for a change in homework, and little more.
    defence: A calculator still leaves you to work out which sum to do. A chatbot does the reading, the reasoning and the conclusion, so nothing is left to practise.
    question: How does anyone learn to judge an AI's answer without ever working one out alone?
  - id: creators
    side: for
    label: taking creators' work
    claim: Artificial intelligence is built on creative work taken without consent or payment.
    paraphrases:
      - AI steals from artists.
      - These models were trained on copyrighted books without permission.
      - Image generators rip off an illustrator's style and undercut her.
      - It is plagiarism on an industrial scale.
    paths:
      - chain: artificial intelligence | - erodes | artists' incomes | + sustain | original culture
        because: models trained on a painter's work sell imitations for pennies
        starts: topic
        ends: good
      - chain: artificial intelligence | + churns out | cheap imitations | - bury | original work
        because: a machine can copy a style thousands of times a day
        starts: topic
        ends: good
    impact: Writers and illustrators have been made to train their own replacement, and a few of the richest firms on earth collect the fee.
    rebuttals:
      - kind: deny
        text: Learning from creative work is not taking it. Every painter studies other painters, and nobody owns a style.
      - kind: shrink
        text: Payment for training material can be settled by licences, as it was when radio began playing records. Some publishers have already signed such deals.
    defence: A student cannot swallow every book in print and then sell endless imitations overnight. The licences go to big publishers, after the taking, and the freelancer gets nothing.
    question: If these models are worthless without artists' work, why are the artists the ones who go unpaid?
  - id: energy
    side: for
    label: power and water
    claim: Artificial intelligence consumes vast amounts of electricity and water.
    paraphrases:
      - Data centres are terrible for the environment.
      - Every ChatGPT prompt burns energy and adds to climate change.
      - They drain rivers to cool the servers.
    paths:
      - chain: artificial intelligence | + drives up | electricity demand | + prolongs | fossil fuel use
        because: huge halls of chips must run day and night
        starts: topic
        ends: bad
    impact: Clean power that should be closing old coal plants is swallowed by servers. Their neighbours get the higher bills and the lower reservoirs.
    rebuttals:
      - kind: shrink
        text: Data centres use far less energy than transport or heating, and the chips do more with it every year. They can also be built wherever clean power is spare.
      - kind: turn
        text: The same software balances power grids and searches for better batteries. The firms running it are among the biggest buyers of wind and solar power.
    defence: Every gain in efficiency has been spent on a bigger model. The savings are promised, while the gas is being burnt today.
    question: Who should go short in a drought, the town or the data centre?
  - id: surveillance
    side: for
    label: automated surveillance
    claim: Artificial intelligence lets governments and firms watch everyone all the time.
    paraphrases:
      - Facial recognition means the end of privacy.
      - China uses AI to track its own citizens.
      - It harvests our personal data and builds a profile of each of us.
    paths:
      - chain: artificial intelligence | + enables | mass surveillance | - stifles | political dissent
        because: software can name every face in a crowd
        starts: topic
        ends: good
    impact: A dictator used to need an army of informers, and some of them would refuse. Now he needs only cameras.
    example: China has used facial recognition to monitor Uyghurs in Xinjiang.
    rebuttals:
      - kind: deny
        text: Police states spied on their people long before computers did. Whether faces get scanned is a political choice, and some cities have forbidden it.
      - kind: outweigh
        text: The software that searches camera footage also finds missing children and identifies their abusers. With a warrant, that is a power worth having.
    defence: The old secret police could follow only a few people at once. That limit was our protection, and the machines have removed it.
    question: Would you join a protest if a camera could send your name to the police?
  - id: weapons
    side: for
    label: autonomous weapons
    claim: Artificial intelligence hands decisions about killing to machines.
    principle: risk/second
    paraphrases:
      - Killer robots and drones will choose their own targets.
      - There is an AI arms race between the superpowers.
      - Armies already let algorithms pick who gets bombed.
    paths:
      - chain: artificial intelligence | + enables | automated warfare | + multiplies | civilian deaths
        because: a drone can pick and strike a target with nobody watching
        starts: topic
        ends: bad
    impact: A government that risks none of its own soldiers will find war easier to start. The people underneath cannot plead with a drone.
    rebuttals:
      - kind: turn
        text: A weapon that can recognise its target can also hold its fire. A shell or a landmine cannot tell a tank from a school bus.
      - kind: shrink
        text: Armed robots are one narrow use, which a treaty can restrict. We outlawed nerve gas without deciding that chemistry does more harm than good.
    defence: The weapon that waits for a human loses to the one that does not. That is why the great powers have refused to give them up.
    question: Who stands trial when a drone decides to kill the wrong family?
  - id: monopoly
    side: for
    label: power in a few firms
    claim: Artificial intelligence concentrates wealth and power in a handful of companies.
    paraphrases:
      - Only big tech billionaires will profit from it.
      - The rich get richer while poor countries are left behind.
      - A few unelected CEOs control the whole technology.
    paths:
      - chain: artificial intelligence | + entrenches | technology monopolies | + deepen | inequality
        because: only the richest firms can afford to train a leading model
        starts: topic
        ends: bad
    impact: Wages that once supported a whole town become fees paid to one distant firm. That firm also decides which answers we all get.
    rebuttals:
      - kind: deny
        text: The leading model is overtaken within months, prices keep falling and good rivals are given away free. That is fierce competition.
      - kind: turn
        text: With these tools one person can do what used to need a design team and a legal department. It is the small business that catches up.
    defence: Those small rivals rent their computing from the same few giants. Whoever wins the customer, the same owners get paid.
    question: Why would the firms that own the machines share the gains with workers they no longer need?
  - id: medicine
    side: against
    label: AI in medicine
    claim: Artificial intelligence saves lives by helping doctors find disease earlier.
    principle: technology/first
    paraphrases:
      - AI can spot cancer on a scan that a doctor would miss.
      - It makes diagnosis faster and more accurate.
      - Machine learning is transforming healthcare.
      - Clinics with no specialist can still screen their patients.
    paths:
      - chain: artificial intelligence | + enables | early diagnosis | - prevents | avoidable deaths
        because: software can check every scan without ever getting tired
        starts: topic
        ends: bad
      - chain: artificial intelligence | - cuts | medical paperwork | + lengthens | waiting lists
        because: software can write up the notes while a doctor talks
        starts: topic
        ends: bad
    impact: A tumour found early can often be cut out. The gain is greatest where the nearest specialist is a day's journey away.
    example: AI systems are already used to screen people with diabetes for eye disease that can cause blindness.
    rebuttals:
      - kind: shrink
        text: Finding a disease is no use without the staff and medicines to treat it. Those are what poor clinics lack, and software supplies neither.
      - kind: turn
        text: A diagnostic model that shines in one hospital can fail quietly in another. Doctors who have learned to trust it then miss what they would once have caught.
    defence: Medical AI can be trialled like any other device, and used as a second pair of eyes. Catching an illness early also makes it simpler and cheaper to treat.
    question: Would you refuse to let AI check your own scan for something the doctor had missed?
  - id: discovery
    side: against
    label: scientific discovery
    claim: Artificial intelligence speeds up the science that solves our hardest problems.
    principle: innovation/first
    paraphrases:
      - AI helps researchers discover new drugs.
      - It could help us crack clean energy and climate change.
      - Computers find patterns in data that no scientist could.
      - Years of lab work can now be done in days.
    paths:
      - chain: artificial intelligence | + accelerates | scientific research | + produces | new medicines
        because: models can sift countless molecules before anyone runs an experiment
        starts: topic
        ends: good
      - chain: artificial intelligence | + reveals | new antibiotics | - defeat | deadly infections
        because: models notice chemical patterns that no researcher would think to try
        starts: topic
        ends: bad
    impact: A drug or a battery discovered sooner helps everyone who would have spent those years waiting, and the knowledge is ours for good.
    example: AlphaFold predicts the shapes of proteins, and its creators shared a Nobel Prize in Chemistry.
    rebuttals:
      - kind: shrink
        text: In science, having candidates is rarely the slow part. Whatever AI suggests still needs years of experiments and trials, and most of it fails.
      - kind: turn
        text: The science that AI speeds up includes the dangerous kind. A model that can design a medicine can also help to design a poison.
    defence: Trials are slow and costly, which is exactly why it matters to choose well what goes into them. Every dead end ruled out on a computer frees a laboratory.
    question: Would biologists be better off going back to spending years on the shape of one protein?
  - id: productivity
    side: against
    label: getting more done
    claim: Artificial intelligence makes us richer by taking over routine work.
    principle: jobs-and-growth/first
    paraphrases:
      - AI boosts productivity and grows the economy.
      - It handles the boring admin so I can do what matters.
      - Small businesses save time and money with it.
      - It makes workers more efficient and creates new industries.
    paths:
      - chain: artificial intelligence | + raises | productivity | + lifts | living standards
        because: hours of drafting and searching shrink to a few minutes
        starts: topic
        ends: good
      - chain: artificial intelligence | + helps | small businesses | + create | jobs
        because: a sole trader can get accounts and adverts done for pennies
        starts: topic
        ends: good
    impact: A nurse freed from typing notes has time for patients. Repeat that in every workplace and a country can afford more of everything it needs.
    rebuttals:
      - kind: deny
        text: Routine work done by AI still has to be checked, because it makes confident mistakes. Much of the time saved on writing is lost on correcting.
      - kind: turn
        text: The riches from AI go to the few firms that own the models. The person whose routine work has been taken over gets a redundancy letter.
    defence: People keep using these tools because checking a draft is quicker than writing one. Rival firms have them too, so the savings reach customers as lower prices.
    question: Who is better off when a doctor spends her evening typing up notes by hand?
  - id: tutor
    side: against
    label: a tutor for everyone
    claim: Artificial intelligence gives everyone teaching and advice once reserved for the rich.
    paraphrases:
      - Every child can have a personal tutor for free.
      - AI explains things at your own pace.
      - You can get help with a contract without paying a lawyer.
      - Chatbots put expert knowledge in anybody's pocket.
    paths:
      - chain: artificial intelligence | + provides | personal tuition | + improves | education
        because: a chatbot can explain the same problem all night for pennies
        starts: topic
        ends: good
      - chain: artificial intelligence | + spreads | basic legal knowledge | - deters | exploitation
        because: anyone with a phone can have a contract explained
        starts: topic
        ends: bad
    impact: The child in a crowded class, whose parents cannot help with algebra, at last has somewhere to take her question.
    rebuttals:
      - kind: deny
        text: A real tutor makes you do the work and admits what she does not know. A chatbot hands over the answer, and a beginner cannot tell when it is invented.
      - kind: turn
        text: Cheap AI advice becomes the excuse to cut the human kind. The rich keep their teachers and lawyers, and everyone else is given a chat window.
    defence: Most people were never going to get a private tutor or a solicitor. An explanation that is usually right, and that you can question, is far better than being stuck.
    question: Who else will explain fractions at night to a child whose family cannot pay for lessons?
  - id: accessibility
    side: against
    label: independence for disabled people
    claim: Artificial intelligence gives disabled people more independence.
    principle: the-vulnerable/first
    paraphrases:
      - Blind people can have their phone describe what is in front of them.
      - Live captions let deaf people follow a conversation.
      - AI gives a voice back to people who have lost their speech.
      - Smart assistants make daily life accessible.
    paths:
      - chain: artificial intelligence | + powers | assistive technology | + supports | independent living
        because: software can now turn speech into text and pictures into words
        starts: topic
        ends: good
      - chain: artificial intelligence | - removes | barriers at work | - limit | disabled people's careers
        because: live captions and voice control come with any laptop
        starts: topic
        ends: good
    impact: Reading your own post or following a meeting without a helper means privacy, dignity and often a job.
    example: Apps such as Seeing AI read labels and describe surroundings aloud for blind users.
    rebuttals:
      - kind: outweigh
        text: Captions and screen readers are valuable, but they are a small corner of AI. Disabled people also face the systems that screen them out of jobs and benefits.
      - kind: turn
        text: Once automatic aids exist, employers and hospitals stop paying for human interpreters. Disabled people are left with a tool that may garble the one word that matters.
    defence: No interpreter was ever on hand at every bus stop and dinner table. These aids fill the hours when there was nobody, and they come from the very models that you object to.
    question: What would you offer a blind person in place of the app that reads to her?
  - id: governable
    side: against
    label: rules for AI
    claim: The dangers of artificial intelligence can be regulated while we keep its benefits.
    principle: fixable/first
    paraphrases:
      - AI is just a tool, and it depends how you use it.
      - We can put guardrails on the models.
      - Punish the people who misuse AI rather than blaming the software.
      - With human oversight and good laws these systems can be made safe.
    paths:
      - chain: regulated AI development | + allows | independent testing | + protects | public safety
        because: the largest models come from a few firms that inspectors can visit
        starts: opposite
        ends: good
      - chain: regulated AI development | + rewards | careful design | + earns | public trust
        because: a firm that must pay for damage checks before it launches
        starts: opposite
        ends: good
    impact: Early aircraft were deadly, and rules made flying safe. Judge AI by its first faults and you write off everything that it can do once they are mended.
    example: The European Union's AI Act bans some uses of the technology and sets duties for risky ones.
    rebuttals:
      - kind: deny
        text: A law on AI takes years, and the models change in months. Once one has been published, anybody can copy it and strip out the safeguards.
      - kind: shrink
        text: Governments fear losing the AI race more than they fear the dangers. The rules that they actually pass are the ones that the industry can live with.
    defence: The law can govern the use whatever the model. Fraud is still fraud, and a hospital or bank can be made to answer for any system that it installs.
    question: If we can make aircraft and medicines safe enough to use, why not AI?
  - id: dangerous-work
    side: against
    label: dangerous jobs
    claim: Artificial intelligence takes over work that injures and kills people.
    principle: technology/first
    paraphrases:
      - Robots can go into mines and burning buildings instead of us.
      - Let machines defuse the bombs and handle the toxic waste.
      - AI makes factories and building sites safer.
    paths:
      - chain: artificial intelligence | + automates | hazardous inspections | - prevent | workplace deaths
        because: a drone can find its own way through a mine or reactor
        starts: topic
        ends: bad
    impact: The worst jobs fall to people with the fewest choices. They are the ones who get to keep their lungs and their limbs.
    rebuttals:
      - kind: deny
        text: The work being automated is writing, drawing and answering the telephone. People are still down the mines, because they cost less than robots.
      - kind: turn
        text: In warehouses it is software that sets the pace, and workers hurt themselves keeping up. The machine becomes the foreman.
    defence: Drones already check the pylons and tanks that someone used to climb. Each one spares a person the risk of a fall.
    question: Would you send a person into a collapsing tunnel when a machine could go?
  - id: forecasts
    side: against
    label: warning of disasters
    claim: Artificial intelligence helps us predict and survive extreme weather.
    principle: technology/first
    paraphrases:
      - AI can forecast floods and spot wildfires early.
      - It is one of our best tools against climate change.
      - Farmers use it to see droughts coming and save their crops.
    paths:
      - chain: artificial intelligence | + improves | storm and flood warnings | - prevent | avoidable deaths
        because: models learn the danger signs from decades of weather records
        starts: topic
        ends: bad
    impact: These forecasts are cheap enough for countries that could never buy a supercomputer. A day's notice gets a village to high ground.
    rebuttals:
      - kind: turn
        text: The data centres behind these tools burn gas and make the weather worse. A sharper forecast is poor payment for that.
      - kind: shrink
        text: People mostly die in floods because they have no shelter and no transport. A cleverer prediction provides neither.
    defence: No shelter is any use unless people are told in time to reach it. And a weather model needs far less power than the old way of forecasting.
    question: What would you tell a family whose flood warning came a day too late?
  - id: driving
    side: against
    label: safer roads
    claim: Artificial intelligence prevents the crashes that human drivers cause.
    principle: technology/first
    paraphrases:
      - Self-driving cars don't get drunk or tired.
      - Most road accidents come from human error.
      - Waymo is already safer than a person at the wheel.
    paths:
      - chain: artificial intelligence | - corrects | driver error | + causes | road deaths
        because: a computer watches every direction and never nods off
        starts: topic
        ends: bad
    impact: Crashes are among the greatest killers of young people. We have put up with that only because we had no better driver.
    rebuttals:
      - kind: shrink
        text: Driverless cars run in a few carefully mapped cities. Most of the world's road deaths happen where nobody will see one for decades.
      - kind: turn
        text: A car that nearly drives itself teaches its owner to stop looking. When it meets something strange, nobody is ready to take over.
    defence: Ordinary cars already spot a pedestrian and brake for her. And when one system learns from a mistake, the whole fleet learns.
    question: Would you rather your child crossed in front of a computer or a driver who is texting?
  - id: translation
    side: against
    label: crossing language barriers
    claim: Artificial intelligence lets people understand each other across languages.
    principle: the-vulnerable/first
    paraphrases:
      - Google Translate means I can talk to anyone.
      - Migrants can finally read forms and speak to a doctor.
      - It opens the whole internet to people who don't know English.
    paths:
      - chain: artificial intelligence | - breaks down | language barriers | + deepen | social exclusion
        because: any phone can now translate speech as it is spoken
        starts: topic
        ends: bad
    impact: A refugee can read her own tenancy agreement, and need not take her child out of school to interpret it.
    rebuttals:
      - kind: shrink
        text: Machine translation is best in the big languages, which had interpreters already. It is worst for the people with no other help.
      - kind: turn
        text: Hospitals and courts use the app as a reason to drop real interpreters. Then a wrong word goes unnoticed, since neither side can check it.
    defence: For most of these conversations no interpreter was ever coming. A slightly clumsy sentence is far better than silence.
    question: How should a nurse talk to a patient at midnight when they share no language?
  - id: cheating
    side: for
    answer_only: true
    label: cheating at school
    claim: Students use artificial intelligence to cheat.
    paraphrases:
      - Everyone in my class gets ChatGPT to write their essays.
      - Teachers can't tell whose homework is real.
      - Degrees are worthless if a bot did the coursework.
    rebuttals:
      - text: Pupils copied homework long before chatbots, and a supervised exam still shows who knows the subject. Schools need to change how they test, as they did for calculators.
  - id: hallucinations
    side: for
    answer_only: true
    label: confident mistakes
    claim: Artificial intelligence makes things up and cannot be trusted.
    paraphrases:
      - Chatbots hallucinate all the time.
      - Lawyers got caught citing cases that ChatGPT invented.
      - What happens when it gives a patient the wrong diagnosis?
    rebuttals:
      - text: Doctors and lawyers make mistakes too, so the test is whether they make fewer with the tool than without it. We check a model's work where it matters, as we would a junior's.
  - id: this-time
    side: for
    answer_only: true
    label: a different revolution
    claim: This wave of automation will not create enough new jobs.
    paraphrases:
      - It's not like the Industrial Revolution because it replaces brains.
      - Any new job you invent the AI can do too.
      - A lorry driver can't just become a prompt engineer.
    rebuttals:
      - text: Spreadsheets replaced brainwork as well, and we ended up with more accountants. Software takes over tasks, and people move to the parts of the job that need trust, judgement or a pair of hands.
  - id: law-lags
    side: for
    answer_only: true
    label: laws that lag behind
    claim: Regulation cannot keep up with artificial intelligence.
    paraphrases:
      - Politicians don't even understand the technology.
      - We failed to regulate social media so why would this be different?
      - If one country sets rules the labs just move to another.
    rebuttals:
      - text: Fraud and discrimination are already illegal, whatever software is used. A firm that wants to sell in a large market has to follow its rules, wherever the model was built.
  - id: not-neutral
    side: for
    answer_only: true
    label: more than a tool
    claim: Artificial intelligence is not a neutral tool.
    paraphrases:
      - A hammer doesn't make its own decisions.
      - You can't just blame the user when it is built to deceive.
      - A calculator never lied to anyone or acted by itself.
    rebuttals:
      - text: Every model is built, switched on and given its task by someone. That person can be held responsible, and can change how it behaves.
  - id: unproven
    side: for
    answer_only: true
    label: promised benefits
    claim: The benefits of artificial intelligence are mostly hype.
    paraphrases:
      - Where is this cure for cancer then?
      - The harms are here now and your good things are all in the future.
      - It's a bubble and companies aren't getting anything out of it.
    rebuttals:
      - text: These systems are already reading scans, stopping card fraud and captioning calls for deaf people. The benefits are easy to overlook because they have become routine.
  - id: narrow-good
    side: for
    answer_only: true
    label: a few good uses
    claim: A few medical uses cannot excuse the rest of artificial intelligence.
    paraphrases:
      - Most of it is slop and not science.
      - We could have the cancer scans without the chatbots.
      - The money goes into adverts and silly pictures rather than cures.
    rebuttals:
      - text: The chips and methods behind the chatbots are the same ones that predict proteins and read scans. Everyday uses pay for that progress, so you cannot count one and leave out the other.
  - id: companions
    side: for
    answer_only: true
    label: chatbot companions
    claim: Chatbots are replacing real human relationships.
    paraphrases:
      - Lonely teenagers get addicted to AI girlfriends.
      - A bot that always agrees is a dangerous therapist.
      - Vulnerable people have been talked into hurting themselves.
    rebuttals:
      - text: Companion apps need strict rules, above all for children. For many lonely people, though, the alternative is nobody at all, and a well-made one can steer them towards real help.
  - id: crime
    side: for
    answer_only: true
    label: tools for criminals
    claim: Artificial intelligence makes serious crime easier.
    paraphrases:
      - Scammers clone your child's voice to get money.
      - Hackers use it to write malware.
      - A terrorist could ask it how to make a bioweapon.
    rebuttals:
      - text: Criminals took up the telephone and the internet too. The defenders have the same models and far more resources, and they use them to spot scams, patch software and flag dangerous requests.
  - id: nudes
    side: for
    answer_only: true
    label: faked intimate images
    claim: Artificial intelligence is used to make sexual images of people without consent.
    paraphrases:
      - Deepfake porn ruins women's lives.
      - Look at what happened to Taylor Swift.
      - Schoolgirls are being undressed by apps.
    rebuttals:
      - text: Faking such pictures is abuse, and I would prosecute the makers and shut the apps. Cameras are used for abuse as well, and we punish that without condemning photography.
  - id: experts-warn
    side: for
    answer_only: true
    label: the inventors' warnings
    claim: Even the creators of artificial intelligence warn that it is dangerous.
    paraphrases:
      - Geoffrey Hinton left Google to speak out.
      - Stephen Hawking said it could end the human race.
      - Why did all those tech leaders sign a letter asking for a pause?
    rebuttals:
      - text: Other pioneers think those fears overblown, and most of the worriers also expect enormous benefits. A warning about what might happen is a reason for care, and no measure of harm done.
  - id: hidden-labour
    side: for
    answer_only: true
    label: the workers behind it
    claim: Artificial intelligence depends on exploited workers.
    paraphrases:
      - People in Kenya were paid a pittance to filter horrific content.
      - Data labellers work in digital sweatshops.
      - The moderators who train it end up traumatised.
    rebuttals:
      - text: Those workers deserve better pay and proper care, and the firms can afford both. The filters that they train also spare many other people from having to see that material.
  - id: just-a-tool
    side: against
    answer_only: true
    label: a tool like any other
    claim: Artificial intelligence is only a tool, and misuse is the user's fault.
    paraphrases:
      - You don't blame the knife for the stabbing.
      - It depends how you use it.
      - The problem is bad people and not the technology.
    rebuttals:
      - text: We judge a tool by what happens when everyone has it. This one lets a single bad actor do the work of thousands, and the victims are hurt whoever takes the blame.
  - id: new-jobs
    side: against
    answer_only: true
    label: new kinds of work
    claim: Artificial intelligence will create more jobs than it destroys.
    paraphrases:
      - People said the same in the Industrial Revolution.
      - Cash machines didn't get rid of bank clerks.
      - Workers can retrain for roles that we haven't imagined yet.
    rebuttals:
      - text: Earlier machines left people the thinking to move into, and this one is built to do the thinking. Even then, the weavers who lost their trade did not live to enjoy the boom.
  - id: old-panics
    side: against
    answer_only: true
    label: earlier technology scares
    claim: Every new technology has caused a panic that proved wrong.
    paraphrases:
      - They said calculators would make us stupid.
      - People feared the printing press and the internet too.
      - You sound like a Luddite.
    rebuttals:
      - text: The people who worried about asbestos and leaded petrol were right. A calculator does one sum that you chose, whereas this offers to do your reading, writing and deciding for you.
  - id: science-fiction
    side: against
    answer_only: true
    label: science fiction fears
    claim: Fears of machines taking over are science fiction.
    paraphrases:
      - This isn't the Terminator.
      - It just predicts the next word and has no desires.
      - We can always pull the plug.
    rebuttals:
      - text: A system needs no feelings to pursue a badly chosen goal. Once banks, hospitals and armies depend on it, nobody will dare to switch it off.
  - id: human-check
    side: against
    answer_only: true
    label: a human in charge
    claim: Artificial intelligence assists people, who still make the final decision.
    paraphrases:
      - There is always a human in the loop.
      - It helps doctors and doesn't replace them.
      - You just check the output before you use it.
    rebuttals:
      - text: People soon stop checking a machine that is usually right. And since the saving comes from cutting staff, the checker is the next to go.
  - id: human-bias
    side: against
    answer_only: true
    label: people are biased too
    claim: Algorithms can be made fairer than human decision makers.
    paraphrases:
      - Judges and recruiters are prejudiced as well.
      - The bias comes from the data and we can clean it up.
      - At least you can audit a model.
    rebuttals:
      - text: One prejudiced manager spoils one office, while one prejudiced model turns you down everywhere. There is no clean history to train it on, and its owners seldom let anyone look inside.
  - id: detection
    side: against
    answer_only: true
    label: catching the fakes
    claim: Technology can detect the fakes that artificial intelligence makes.
    paraphrases:
      - We can watermark generated images.
      - AI also catches scams and takes down fake news.
      - Photoshop existed before and people learnt to check.
    rebuttals:
      - text: A forger simply picks a model with no watermark, and tries it against the detector until it passes. By the time anyone proves the fake, the money or the election is gone.
  - id: learns-like-us
    side: against
    answer_only: true
    label: learning from other artists
    claim: Artificial intelligence learns from art just as human artists do.
    paraphrases:
      - Training isn't stealing, it's inspiration.
      - Photography didn't kill painting.
      - It lets anyone be creative even if they can't draw.
    rebuttals:
      - text: A student takes years to learn from a painter and becomes one more artist. A company copies her whole life's work without asking, and sells a machine that takes her commissions.
  - id: inevitable
    side: against
    answer_only: true
    label: no going back
    claim: Artificial intelligence is coming whether we like it or not.
    paraphrases:
      - If we don't build it China will.
      - You can't put the genie back in the bottle.
      - Countries that hold back will be left behind.
    rebuttals:
      - text: Being hard to stop does not make a thing good. If everyone builds it only for fear of a rival, that is an arms race, and one more reason to worry.
  - id: everyday
    side: against
    answer_only: true
    label: everyday uses
    claim: We all benefit from artificial intelligence every day.
    paraphrases:
      - You use it yourself in maps and spam filters.
      - Siri and ChatGPT save me hours.
      - Hundreds of millions of people choose it so it must be useful.
    rebuttals:
      - text: The convenience goes to the user, and the cost falls on someone else. A quicker email does not make up for another person's lost livelihood or stolen face.
  - id: greener
    side: against
    answer_only: true
    label: cleaner computing
    claim: The energy cost of artificial intelligence is small and falling.
    paraphrases:
      - One prompt uses less power than boiling a kettle.
      - Data centres can run on renewables or nuclear.
      - The chips get more efficient every year.
    rebuttals:
      - text: Each request gets cheaper and the total keeps climbing, because we make so many more. Every wind farm that feeds a new data centre is one that does not replace coal.
  - id: basic-income
    side: against
    answer_only: true
    label: sharing the gains
    claim: We can tax the gains from automation and support those who lose work.
    paraphrases:
      - Just bring in a universal basic income.
      - If robots do the work we all get more free time.
      - A robot tax would pay for retraining.
    rebuttals:
      - text: The firms that would pay are among the best in the world at avoiding tax. The redundancies are real, and your cheque exists only in this debate.
