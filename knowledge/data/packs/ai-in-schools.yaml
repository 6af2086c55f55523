format: 1
id: ai-in-schools
motion: We should ban AI tools in schoolwork
topic_side: against
same: [We should ban AI in schoolwork, We should ban ChatGPT in schools, We should ban generative AI in schools, We should ban students from using AI, We should ban the use of artificial intelligence for schoolwork, Students should not be allowed to use AI for homework, Schools should ban AI chatbots, AI in schoolwork does more harm than good, We oppose the use of AI in schoolwork, We regret the rise of AI in schoolwork]
opposite: [We should allow AI tools in schoolwork, Students should be allowed to use AI, Schools should allow ChatGPT, We support the use of AI in schoolwork]
author: model-written
points:
  - id: thinking
    side: for
    label: learning to think
    claim: Pupils who hand their work to AI never learn to think for themselves.
    principle: purpose-of-education/second
    paraphrases:
      - ChatGPT makes students lazy and dependent.
      - You only learn by struggling with the problem yourself.
      - Kids are losing their critical thinking skills.
      - If the bot does the homework, your brain gets no exercise.
    paths:
      - chain: AI tools | - replace | mental effort | + builds | critical thinking
        because: a finished answer appears the moment a pupil gets stuck
        starts: topic
        ends: good
    impact: An adult who uses AI skips a task that they have mastered. A child skips the practice that would have let them master it.
    rebuttals:
      - kind: deny
        text: Using AI need not mean handing the work over. A pupil who asks it for a hint, or to attack their argument, has to think harder.
      - kind: shrink
        text: We teach arithmetic first and then allow calculators. Keep some tasks free of AI, and pupils get their practice without a total ban.
    defence: A calculator does one step and leaves you the problem. A chatbot does the whole problem, and a tired child will not stop at the hint.
    question: What has a pupil practised when a machine planned, wrote and checked the essay?
  - id: cheating
    side: for
    label: cheating with AI
    claim: AI lets pupils take credit for work that they did not do.
    principle: merit/first
    paraphrases:
      - Using ChatGPT for an essay is plagiarism.
      - It is unfair on students who write their own assignments.
      - Grades mean nothing if a bot earned them.
      - Chatbots are destroying academic integrity.
    paths:
      - chain: AI tools | + enable | cheating | - undermines | fair assessment
        because: anyone can produce a fresh essay in seconds
        starts: topic
        ends: good
    impact: The honest pupil works all evening and gets the lower mark. Soon they conclude that honesty is for fools.
    rebuttals:
      - kind: deny
        text: Passing off a machine's work is against the rules already. A pupil who lies about that will ignore a ban too, and only honest users will stop.
      - kind: shrink
        text: Award the marks that matter for supervised writing and spoken answers. Then AI cannot earn anyone a grade, and can still help them study.
    defence: Once some AI is allowed, every cheat can say that it only helped a little. A plain ban takes away the excuse.
    question: How much of an essay can a machine write before it stops being the pupil's?
  - id: errors
    side: for
    label: confident wrong answers
    claim: AI gives pupils false information that they are not equipped to spot.
    principle: technology/second
    paraphrases:
      - Chatbots hallucinate and invent sources.
      - Kids believe whatever ChatGPT tells them.
      - The answers are often biased or just wrong.
      - You can't fact-check a subject you haven't learned yet.
    paths:
      - chain: AI tools | + spread | misinformation | - undermines | learning
        because: a chatbot sounds equally sure whether it is right or wrong
        starts: topic
        ends: good
    impact: A wrong idea learned early gets built on, and the teacher never sees the conversation that planted it.
    example: Lawyers have been fined for filing cases that a chatbot made up.
    rebuttals:
      - kind: turn
        text: Pupils will meet false AI answers all their lives. Checking one against a textbook, with a teacher's help, is how they learn to catch them.
      - kind: shrink
        text: On standard school material these tools are usually right. The classmate or website that a pupil would ask instead makes mistakes too.
    defence: Being usually right is what stops a child checking. To catch the error you need the knowledge first, from a source that you can trust.
    question: How does a pupil spot a mistake in the very thing that they asked to have explained?
  - id: voice
    side: for
    label: a pupil's own voice
    claim: Relying on AI stops children developing their own ideas and voice.
    paraphrases:
      - AI kills creativity and originality.
      - Every essay ends up sounding the same.
      - Students never find their own writing style.
      - Kids stop imagining when a bot brainstorms for them.
    paths:
      - chain: AI tools | + encourage | formulaic writing | - stifles | creativity
        because: a whole class starts from the same machine's suggestions
        starts: topic
        ends: good
    impact: A child who sees their clumsy sentence instantly outdone learns that their own words are not worth finding.
    rebuttals:
      - kind: turn
        text: Many children have ideas and freeze at the blank page. Something to react to gets them writing things that they would never have begun.
      - kind: deny
        text: Young writers have always started by imitating, and schools hand out model essays for that purpose. A voice grows from choosing what to keep and what to reject.
    defence: Imitating an author still means making every sentence yourself. Picking from a machine's suggestions makes you the editor of someone else's thoughts.
    question: When does a child find out what they would have said, if the machine always speaks first?
  - id: hidden-gaps
    side: for
    label: hiding who needs help
    claim: AI hides from teachers what their pupils do not understand.
    paraphrases:
      - Teachers can't tell who is really struggling.
      - Perfect homework masks the gaps until the exam.
      - Staff end up giving feedback to a robot.
      - You can't assess real progress from chatbot-polished work.
    paths:
      - chain: AI tools | - conceal | pupils' mistakes | + guide | good teaching
        because: the work is corrected before any adult sees it
        starts: topic
        ends: good
    impact: The class moves on, and the child who most needed help is found out only in the exam hall.
    rebuttals:
      - kind: shrink
        text: Homework has always been polished by parents and friends. Teachers find out who understands by asking questions in class.
      - kind: turn
        text: A school's own AI tutor can show the teacher every place where a pupil got stuck. A ban leaves only secret use, which shows nothing.
    defence: A teacher can question only a few children in a lesson. Written work is the one view that they get of everybody's thinking.
    question: What does a teacher learn from thirty flawless answers?
  - id: data
    side: for
    label: children's data
    claim: Using AI for schoolwork hands children's private information to technology companies.
    principle: right-to-privacy/first
    paraphrases:
      - Chatbots harvest student data.
      - Kids can't consent to their essays training a model.
      - Everything a pupil types may be stored by big tech.
      - These apps are a privacy risk for minors.
    paths:
      - chain: AI tools | + enable | data harvesting | - erodes | privacy
        because: children type their worries and weaknesses into a company's servers
        starts: topic
        ends: good
    impact: A firm can hold a record of a child's confusions and family life, given up just to get the homework done.
    rebuttals:
      - kind: shrink
        text: Schools already buy email and learning software under contracts that protect pupils' data. They can demand the same of an AI supplier.
      - kind: turn
        text: A ban sends children to free chatbots on personal accounts. Those collect far more than a tool that the school has vetted.
    defence: Children confide in something that talks back as they never would in a spreadsheet. No school can check what happens to that inside the company.
    question: How does a child refuse to share their data when the homework expects the tool?
  - id: tutor
    side: against
    label: a tutor for everyone
    claim: AI gives every pupil the personal tutoring that only some families could afford.
    principle: technology/first
    paraphrases:
      - It explains things at your own pace, any time of day.
      - Poor kids get the help that rich kids pay for.
      - Students get instant, personalised feedback.
      - You can ask a chatbot what you're too shy to ask in class.
    paths:
      - chain: AI tools | + provide | personal tutoring | + improves | learning
        because: a stuck pupil can ask again until it makes sense
        starts: topic
        ends: good
    impact: A child whose parents cannot help with algebra finally has somewhere to turn in the evening. A ban takes that away and leaves the paid tutors untouched.
    rebuttals:
      - kind: deny
        text: A real tutor refuses to give you the answer and notices when you are bluffing. A chatbot obliges, so the pupil feels helped and learns little.
      - kind: turn
        text: Well-off children get the paid version and an adult who makes them use it properly. The others get a shortcut, and the gap widens.
    defence: Schools can provide a tool that is set to give hints and ask questions. For most children the alternative is no tutor at all.
    question: Who explains the homework to a child when nobody at home can?
  - id: careers
    side: against
    label: skills for work
    claim: Pupils need to learn to use AI because their jobs will demand it.
    principle: purpose-of-education/first
    paraphrases:
      - AI is the future and schools must prepare kids for it.
      - Employers expect AI literacy.
      - Banning it is like banning calculators or the internet.
      - Students who never touch these tools will be left behind.
    paths:
      - chain: AI tools | + build | digital skills | + improve | job prospects
        because: pupils practise directing and checking a machine on real tasks
        starts: topic
        ends: good
    impact: School leavers will compete with people who have used these tools for years, and some have no chance to learn them at home.
    rebuttals:
      - kind: shrink
        text: A chatbot is built to be easy, and today's tricks will be out of date before these pupils leave. They can pick it up in a week at work.
      - kind: turn
        text: Employers will pay for people who know enough to see when AI is wrong. You become that person by doing the work without it.
    defence: Typing a request is easy. Knowing what to delegate and when to doubt the result takes years of practice in real subjects.
    question: Why forbid on the last day of school what will be expected on the first day of work?
  - id: detection
    side: against
    label: policing an AI ban
    claim: Schools cannot reliably tell who has used AI.
    principle: enforceability/second
    paraphrases:
      - Students will just use it secretly at home.
      - AI detectors falsely accuse innocent kids.
      - It is built into every search engine and word processor.
      - A ChatGPT ban is impossible to enforce.
    paths:
      - chain: banning AI tools | + invites | false accusations | - damage | trust in teachers
        because: staff must guess from style alone who wrote an essay
        starts: motion
        ends: good
    impact: The skilful cheat gets through, while the child who suddenly improves is called a liar and cannot prove otherwise.
    example: OpenAI withdrew its own detector of AI writing because it was too inaccurate.
    rebuttals:
      - kind: deny
        text: Teachers do not need a detector. They can set writing in class, look at drafts and ask a pupil to explain their own paragraph.
      - kind: outweigh
        text: Schools cannot always tell when a parent did the homework, and it is still forbidden. A clear rule on AI guides the many pupils who want to be honest.
    defence: Moving all writing into class eats the time for teaching. Whatever still goes home is judged on suspicion.
    question: How would an innocent pupil prove that they did not use AI?
  - id: access
    side: against
    label: help with disabilities
    claim: AI helps pupils with disabilities or language barriers to keep up.
    principle: the-vulnerable/second
    paraphrases:
      - It is a lifeline for dyslexic students.
      - Kids learning English can get the lesson translated.
      - Children with special needs rely on assistive AI.
      - It can simplify a text or break down a task for someone with ADHD.
    paths:
      - chain: AI tools | - lower | barriers to reading | - hinder | inclusion
        because: any worksheet can be simplified or translated in moments
        starts: topic
        ends: good
    impact: A child who understands the science but cannot get through the worksheet can finally show what they know.
    rebuttals:
      - kind: shrink
        text: A pupil with a real need can be given an exception, as with extra time in exams. That does not require a chatbot for the whole class.
      - kind: turn
        text: A child who finds reading hard needs more practice and skilled teaching. Software that reads and writes for them lets the school stop providing either.
    defence: Exceptions need a diagnosis, and many children wait years for one. Others would rather struggle than be the only one allowed the tool.
    question: What happens to the dyslexic child who has not been diagnosed yet?
  - id: guided-use
    side: against
    label: teaching responsible use
    claim: Schools can teach responsible use of AI instead of banning it.
    principle: fixable/first
    paraphrases:
      - Set clear guidelines rather than prohibiting it.
      - Let students use it as long as they disclose it.
      - Teachers should redesign assignments for the ChatGPT era.
      - Kids need to be shown how to use it ethically.
    paths:
      - chain: supervised AI use | + builds | healthy scepticism | - guards against | misinformation
        because: a teacher can show the class where the machine went wrong
        starts: opposite
        ends: bad
    impact: Children will use these tools either way. Under a ban they form their habits alone, and dare not ask an adult for advice.
    rebuttals:
      - kind: deny
        text: Guidelines ask a child to open a machine that can finish the homework, and then not let it. Few adults have that much self-control at a deadline.
      - kind: shrink
        text: A teacher can demonstrate how AI works and where it fails in a few lessons. Pupils do not need to use it in their own assignments for that.
    defence: Nobody learns restraint from a demonstration. Pupils learn it by declaring what they used and having a teacher question it.
    question: If school will not teach children to use AI well, who will?
  - id: deeper-work
    side: against
    label: time for harder work
    claim: AI clears away routine tasks so pupils can attempt more ambitious work.
    principle: innovation/first
    paraphrases:
      - It saves time on busywork.
      - Chatbots are great for research and brainstorming.
      - Students can build projects they could never manage alone.
      - It makes studying more efficient so you can focus on ideas.
    paths:
      - chain: AI tools | + enable | ambitious projects | + inspire | curiosity
        because: pupils no longer lose whole evenings to formatting and small errors
        starts: topic
        ends: good
    impact: A pupil who would have given up over a broken line of code gets to finish the program, and wants to build another.
    rebuttals:
      - kind: deny
        text: Summarising, drafting and hunting for errors are routine only to an expert. For a pupil they are the lesson itself.
      - kind: shrink
        text: A few keen pupils will spend the saved time on something harder. Most will just finish the homework sooner.
    defence: Teachers can raise the bar to match the tool. Calculators let maths classes move on to real data in the same way.
    question: What does a pupil learn from the third hour of hunting for a missing bracket?
