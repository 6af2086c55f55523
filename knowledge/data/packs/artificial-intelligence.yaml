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
      - chain: the race for AI | - undermines | safety testing | - prevents | catastrophic accidents
        because: any firm that pauses to check loses ground to its rivals
        starts: topic
        ends: bad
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
    impact: Writers and illustrators have been made to train their own replacement, and a few of the richest firms on earth collect the fee.
    rebuttals:
      - kind: deny
        text: Learning from creative work is not taking it. Every painter studies other painters, and nobody owns a style.
      - kind: shrink
        text: Payment for training material can be settled by licences, as it was when radio began playing records. Some publishers have already signed such deals.
    defence: A student cannot swallow every book in print and then sell endless imitations overnight. The licences go to big publishers, after the taking, and the freelancer gets nothing.
    question: If these models are worthless without artists' work, why are the artists the ones who go unpaid?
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
    impact: Early aircraft were deadly, and rules made flying safe. Judge AI by its first faults and you write off everything that it can do once they are mended.
    example: The European Union's AI Act bans some uses of the technology and sets duties for risky ones.
    rebuttals:
      - kind: deny
        text: A law on AI takes years, and the models change in months. Once one has been published, anybody can copy it and strip out the safeguards.
      - kind: shrink
        text: Governments fear losing the AI race more than they fear the dangers. The rules that they actually pass are the ones that the industry can live with.
    defence: The law can govern the use whatever the model. Fraud is still fraud, and a hospital or bank can be made to answer for any system that it installs.
    question: If we can make aircraft and medicines safe enough to use, why not AI?
