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
      - chain: AI tools | + breed | dependence | - weakens | problem-solving
        because: every difficulty can be handed over with one click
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
      - chain: AI tools | - discourage | honest effort | + leads to | real achievement
        because: a classmate gets top marks for a minute of typing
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
      - chain: AI tools | + spread | invented references | - undermine | research skills
        because: a chatbot can make up a book as easily as recall one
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
      - chain: AI tools | + feed | self-doubt | - silences | original ideas
        because: a child's first draft looks feeble beside a machine's polish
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
      - chain: AI tools | - delay | extra help | - prevents | exam failure
        because: a struggling child's homework looks as good as anyone else's
        starts: topic
        ends: bad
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
      - chain: AI tools | + create | permanent records | + invite | data leaks
        because: every question that a child types can be stored
        starts: topic
        ends: bad
    impact: A firm can hold a record of a child's confusions and family life, given up just to get the homework done.
    rebuttals:
      - kind: shrink
        text: Schools already buy email and learning software under contracts that protect pupils' data. They can demand the same of an AI supplier.
      - kind: turn
        text: A ban sends children to free chatbots on personal accounts. Those collect far more than a tool that the school has vetted.
    defence: Children confide in something that talks back as they never would in a spreadsheet. No school can check what happens to that inside the company.
    question: How does a child refuse to share their data when the homework expects the tool?
  - id: paid-models
    side: for
    label: the gap between pupils
    claim: AI gives richer pupils an advantage in their schoolwork.
    paraphrases:
      - The best models are behind a paywall.
      - Not every kid has a laptop and wifi at home.
      - It widens the digital divide between schools.
    paths:
      - chain: AI tools | + reward | family wealth | + entrenches | inequality
        because: the cleverest versions go to whoever pays the subscription
        starts: topic
        ends: bad
    impact: Two children do the same homework, and the mark goes to the one whose parents rent the better machine.
    rebuttals:
      - kind: turn
        text: Rich pupils already have tutors and graduate parents. A free chatbot is the first such help that a poor child has ever had.
      - kind: deny
        text: A school can give every pupil the same AI account, as it gives them the same textbook. Under a ban the rich simply use theirs at home.
    defence: The schools that can buy good accounts for everyone are the ones that are already ahead. Pen and paper cost the same in every postcode.
    question: How does a teacher mark fairly when one pupil has the paid model and another has no laptop?
  - id: human-contact
    side: for
    label: learning from people
    claim: AI cuts pupils off from their teachers and classmates.
    paraphrases:
      - Kids ask the chatbot instead of putting their hand up.
      - A machine can't replace a real teacher who cares about you.
      - They lose social skills and get attached to bots.
    paths:
      - chain: AI tools | - replace | conversations with teachers | + build | pupils' confidence
        because: asking a screen is less embarrassing than raising a hand
        starts: topic
        ends: good
    impact: A child who asks about fractions is often the child who then mentions trouble at home. No adult hears that if the question goes to a machine.
    rebuttals:
      - kind: deny
        text: No teacher is there at nine at night when the homework is being done. AI fills the hours in which a pupil had nobody to ask.
      - kind: turn
        text: When AI answers the routine questions, the teacher has time to sit with the child who really needs a person.
    defence: Children take the easiest route, and a chatbot never frowns. A habit formed at night comes into class the next morning.
    question: Who notices that a child is unhappy when all her questions go to a chatbot?
  - id: bias
    side: for
    label: built-in bias
    claim: AI passes the biases of its makers and training data on to children.
    paraphrases:
      - Chatbots repeat racist and sexist stereotypes.
      - A few companies get to shape what every kid believes.
      - It gives a one-sided Western view of history.
    paths:
      - chain: AI tools | + repeat | stereotypes | - distort | children's view of society
        because: the models learn from whatever people have posted online
        starts: topic
        ends: good
    impact: A textbook is checked in public before a child opens it. A chatbot gives each child a private answer that no parent or teacher ever sees.
    rebuttals:
      - kind: shrink
        text: Textbooks, websites and teachers have their slants too. A chatbot will at least give the other side when a pupil asks for it.
      - kind: turn
        text: Pupils will meet biased AI for the rest of their lives. The classroom is the one place where somebody will point the bias out.
    defence: A class meets many books and teachers, and their slants cancel out. One model tilts every child the same way.
    question: Who approved the version of history that a chatbot teaches your child?
  - id: basics
    side: for
    label: memory and basic skills
    claim: Pupils who lean on AI never master basic knowledge and skills.
    paraphrases:
      - They won't be able to spell or write a paragraph.
      - You don't remember what a bot summarised for you.
      - They will fail in the exam hall when it's taken away.
    paths:
      - chain: AI tools | - cut out | regular practice | + builds | lasting knowledge
        because: a summary can stand in for reading the whole book
        starts: topic
        ends: good
    impact: The homework looks splendid for years. The child finds out what is missing in the exam hall, when it is too late to go back.
    rebuttals:
      - kind: turn
        text: AI can quiz a pupil on spellings or verbs all evening and return to each one that she gets wrong. That is how basics are mastered.
      - kind: deny
        text: Basic skills are drilled and tested in class, with the teacher watching. A pupil who knows that the test is coming still has to learn them.
    defence: The same box that offers a quiz offers the answer. A tired child with a deadline will not choose the quiz.
    question: How does a child learn to write a paragraph without writing hundreds of bad ones?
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
      - chain: AI tools | - close | gaps in understanding | + lead to | exam failure
        because: each explanation can start from what one child already knows
        starts: topic
        ends: bad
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
      - chain: banning AI tools | + creates | a skills gap | - harms | school leavers
        because: employers expect what the classroom has forbidden
        starts: motion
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
      - chain: banning AI tools | + rewards | skilful cheating | - undermines | fair assessment
        because: only the pupils who copy clumsily ever get caught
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
      - chain: AI tools | + support | independent work | + builds | pupils' confidence
        because: a dyslexic child can dictate ideas without waiting for a helper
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
      - chain: banning AI tools | + encourages | secret use | + breeds | bad habits
        because: no pupil can ask for advice about a forbidden thing
        starts: motion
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
      - chain: AI tools | + free up | time for analysis | + deepens | understanding
        because: finding and sorting material takes minutes instead of hours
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
  - id: feedback
    side: against
    label: instant feedback
    claim: AI gives pupils feedback while they can still use it.
    principle: technology/first
    paraphrases:
      - You wait two weeks for an essay to be marked.
      - It tells you straight away where you went wrong.
      - I can improve my draft five times before handing it in.
    paths:
      - chain: AI tools | + provide | instant feedback | + speeds up | learning
        because: a draft can be checked the minute it is written
        starts: topic
        ends: good
    impact: A mistake caught tonight is put right tonight. Left for a fortnight, it has been practised until it is a habit.
    rebuttals:
      - kind: deny
        text: A chatbot flatters weak work and then offers to rewrite it. The essay improves and the pupil does not.
      - kind: turn
        text: Feedback on every line teaches a child to wait for approval. She never learns to judge her own work.
    defence: It can be told to point at the fault and leave the mending to the pupil. That is what a good marker does, only weeks later.
    question: What does a pupil gain by waiting a fortnight to hear that she misunderstood?
  - id: workload
    side: against
    label: overstretched teachers
    claim: AI frees overworked teachers to spend more time with pupils.
    paraphrases:
      - Teachers are drowning in marking and planning.
      - There's a teacher shortage and classes are huge.
      - Let it do the routine stuff so staff can actually teach.
    paths:
      - chain: AI tools | - reduce | routine marking | - eats into | time with pupils
        because: software can check a whole class's exercises in moments
        starts: topic
        ends: good
    impact: Teachers leave the job over the evenings that it takes from them. Each one who stays is a class that keeps a specialist.
    rebuttals:
      - kind: turn
        text: AI adds to a teacher's load. Every essay must now be investigated as well as marked.
      - kind: deny
        text: Marking is how a teacher gets to know a class. When one machine writes the work and another marks it, nobody has been taught.
    defence: A teacher can still read the essays that matter. Nobody gets to know a child by ticking the same sum all evening.
    question: Where will you find the extra teachers to do what the software was doing?
  - id: engagement
    side: against
    label: lessons that hold interest
    claim: AI makes schoolwork interesting to pupils who had switched off.
    paraphrases:
      - It makes learning fun and interactive.
      - You can interview Julius Caesar or chat in French.
      - Bored kids get examples about things they actually like.
    paths:
      - chain: AI tools | + spark | curiosity | + drives | learning
        because: any exercise can be rebuilt around what a child loves
        starts: topic
        ends: good
    impact: The pupil staring out of the window learns nothing from the finest worksheet. Reaching her is the hardest job in the school.
    rebuttals:
      - kind: shrink
        text: Every classroom gadget is thrilling for a term. The novelty of AI will wear off as it did with tablets and whiteboards.
      - kind: turn
        text: A child used to being entertained by AI gives up on anything dull. Much that is worth learning is dull at first.
    defence: A whiteboard never answered back. Following up your own question does not grow stale, because the question keeps changing.
    question: What do you offer the child whom the textbook has already lost?
  - id: better-tasks
    side: against
    label: rethinking homework
    claim: Schools should change their assessments instead of banning AI.
    paraphrases:
      - If a bot can do the homework it was bad homework.
      - Use oral exams and in-class essays.
      - Grade the process and the drafts and not just the final product.
    paths:
      - chain: allowing AI tools | + prompts | spoken assessment | + reveals | real understanding
        because: teachers stop treating a tidy essay as proof of learning
        starts: opposite
        ends: good
    impact: Take-home essays always rewarded whoever had the most help. A pupil who must explain her work aloud has nowhere to hide.
    rebuttals:
      - kind: deny
        text: No teacher has time to question every child on every piece of work. Redesigning assessment round AI is a promise with no staff behind it.
      - kind: turn
        text: A supervised essay or an oral exam works because the AI is kept out of it. You are relying on my ban.
    defence: I keep it out of the hour in which we test, and allow it in the weeks when pupils learn. A few questions in class are quicker than a cheating inquiry.
    question: Why protect a kind of homework that never proved who had done it?
  - id: not-calculator
    side: for
    answer_only: true
    label: the calculator comparison
    claim: AI is not like a calculator, because it does the whole task.
    paraphrases:
      - A calculator doesn't write your argument for you.
      - Google gives you sources but ChatGPT gives you the essay.
      - Even calculators are banned until you've learned arithmetic.
    rebuttals:
      - text: AI does the whole task only when the task lets it. We met the calculator and the search engine by setting harder questions and keeping some tests unaided, and we can do that again.
  - id: learn-later
    side: for
    answer_only: true
    label: learning AI later
    claim: Pupils can pick up AI after they leave school.
    paraphrases:
      - Typing a prompt takes five minutes to learn.
      - Today's tools will be obsolete by the time they get a job.
      - Employers want people who can think and not prompt engineers.
    rebuttals:
      - text: Typing a prompt is easy, and knowing when the answer is rubbish takes years of guided practice. That judgement outlasts any one tool, and a first job is a bad place to lack it.
  - id: can-enforce
    side: for
    answer_only: true
    label: enforcing the ban
    claim: Schools have ways to enforce a ban on AI.
    paraphrases:
      - Block it on the school network and check version history.
      - Teachers know their students' writing and we have Turnitin.
      - Go back to handwritten work in class.
    rebuttals:
      - text: A pupil can copy from a phone at home, and neither a detector nor a hunch can prove it. To be sure, you must watch every word being written, and that uses up the lessons.
  - id: sets-norm
    side: for
    answer_only: true
    label: a clear rule
    claim: A ban on AI is worth having even if some pupils break it.
    paraphrases:
      - We don't allow plagiarism just because some get away with it.
      - Most kids follow the rules when they're clear.
      - It sends the message that the work must be your own.
    rebuttals:
      - text: Pupils respect the rule on plagiarism because they can see that copying is wrong. Forbid them even to ask for an explanation, and the obedient lose the help while the cheats keep it.
  - id: temptation
    side: for
    answer_only: true
    label: the pull of shortcuts
    claim: Children will not stick to responsible use of AI.
    paraphrases:
      - No teenager stops at a hint when the answer is one click away.
      - Guidelines are a grey area that everyone exploits.
      - Where is the line between help and doing it for you?
    rebuttals:
      - text: A pupil who will not keep to a guideline will not keep to a ban. A school's own tutor can be set to give only hints, and to show the teacher the conversation.
  - id: exemptions
    side: for
    answer_only: true
    label: exceptions for special needs
    claim: A ban on AI can exempt pupils with special needs.
    paraphrases:
      - Dyslexic students would still get text to speech.
      - My model only covers generative AI and not assistive tools.
      - We already make adjustments like extra time.
    rebuttals:
      - text: An exemption needs a diagnosis, and many children wait years for one. The help that they need most, such as rewording a hard passage, is the very thing that you ban.
  - id: not-a-tutor
    side: for
    answer_only: true
    label: real tutors
    claim: A chatbot is no substitute for a proper tutor.
    paraphrases:
      - A tutor makes you work it out but AI just tells you.
      - Stuck pupils can ask a teacher or go to homework club.
      - Spend the money on more teaching assistants.
    rebuttals:
      - text: I would love a human tutor for every child, and no country has paid for one. For most pupils stuck on homework, the choice is between AI and nobody.
  - id: managed-before
    side: for
    answer_only: true
    label: schools before AI
    claim: Pupils learned perfectly well before AI existed.
    paraphrases:
      - Generations got by with books and libraries.
      - Einstein didn't need ChatGPT.
      - Traditional teaching works so why change it?
    rebuttals:
      - text: The old ways worked for those with a good teacher and help at home. Plenty of others left school barely able to read, and they are the ones whom AI can reach.
  - id: untested
    side: for
    answer_only: true
    label: an experiment on children
    claim: AI should stay out of schoolwork until it is proved to help.
    paraphrases:
      - We are using kids as guinea pigs.
      - Their brains are still developing and nobody knows the effects.
      - We made this mistake with smartphones and social media.
    rebuttals:
      - text: Children already use AI, so a ban only ensures that no adult sees the results. We left them alone with social media, and I would not repeat that.
  - id: worthless-grades
    side: for
    answer_only: true
    label: the value of grades
    claim: Qualifications mean nothing if AI did the work.
    paraphrases:
      - Would you want a doctor who got through on ChatGPT?
      - Universities and employers won't trust grades any more.
      - Everyone gets an A so nobody stands out.
    rebuttals:
      - text: The grades that matter can be earned in a supervised hall with no machine in it. That is no reason to stop a pupil using AI to prepare.
  - id: harmful-replies
    side: for
    answer_only: true
    label: unsafe chatbots
    claim: Chatbots are not safe for children to use.
    paraphrases:
      - They can give dangerous advice to a vulnerable teenager.
      - The filters are easy to get round.
      - These products were made for adults and have age limits.
    rebuttals:
      - text: A school can choose a tool made for children and read its logs. Your ban leaves them with the adult version, alone in a bedroom.
  - id: footprint
    side: for
    answer_only: true
    label: what AI is built on
    claim: Schools should not endorse the way that AI is made and run.
    paraphrases:
      - Data centres burn huge amounts of energy and water.
      - It was trained on stolen books and art.
      - Every homework prompt adds to climate change.
    rebuttals:
      - text: Power stations and copyright are matters to settle with the AI companies. Homework is a sliver of their trade, so your ban would cost pupils a lot and change neither.
  - id: calculators
    side: against
    answer_only: true
    label: earlier panics
    claim: AI is a tool like the calculator, which schools once feared too.
    paraphrases:
      - People said the same about Google and Wikipedia.
      - Socrates thought writing would ruin memory.
      - You can't stop progress so schools must adapt.
    rebuttals:
      - text: Earlier tools did one chore and left the pupil to build the argument. AI reads the question, does the reasoning and writes the answer, which is everything that we meant to teach.
  - id: old-cheating
    side: against
    answer_only: true
    label: cheating before AI
    claim: Pupils cheated long before AI came along.
    paraphrases:
      - Kids have always copied from friends.
      - Parents do the homework and essay mills exist.
      - Blame the cheater and not the tool.
    rebuttals:
      - text: Cheating used to need money, nerve or a willing friend, and we banned it even then. AI makes it free and instant, so it tempts the ordinary honest child as well.
  - id: declare-it
    side: against
    answer_only: true
    label: declaring AI use
    claim: Pupils can simply be required to declare how they used AI.
    paraphrases:
      - Cite it like any other source.
      - Hand in your prompts with the essay.
      - Use a traffic light system for each assignment.
    rebuttals:
      - text: A declaration of AI use is only as good as the pupil's word. Once some use is allowed, every copied essay can be passed off as a little help with the wording.
  - id: hint-mode
    side: against
    answer_only: true
    label: tutors that only hint
    claim: School AI can be built to guide pupils without giving answers.
    paraphrases:
      - Khanmigo asks you questions instead of solving it.
      - Use approved tools with guardrails that teachers monitor.
      - There are study modes now.
    rebuttals:
      - text: The tutor that withholds the answer sits one tab away from the chatbot that gives it. Once AI is allowed on the desk, we both know which tab gets used.
  - id: improving
    side: against
    answer_only: true
    label: improving accuracy
    claim: AI's mistakes are no reason to keep it from pupils.
    paraphrases:
      - Hallucinations get rarer with every model.
      - Textbooks and teachers get things wrong too.
      - Students can just fact-check what it says.
    rebuttals:
      - text: Checking an answer takes the very knowledge that a pupil does not yet have. The less often AI errs, the more blindly a child trusts it when it does.
  - id: everywhere
    side: against
    answer_only: true
    label: AI in everything
    claim: AI is built into too many tools for a ban to make sense.
    paraphrases:
      - Does Grammarly or spellcheck count?
      - Even a Google search gives an AI answer now.
      - How do you define an AI tool?
    rebuttals:
      - text: The line is whether software wrote the words or solved the problem, and any pupil can understand that. A spellchecker does neither, and a school can switch off the features that do.
  - id: still-thinking
    side: against
    answer_only: true
    label: thinking with AI
    claim: Using AI well takes thought from the pupil.
    paraphrases:
      - You have to ask good questions and judge the output.
      - I use it to brainstorm and then write it myself.
      - It can argue back and sharpen your ideas.
    rebuttals:
      - text: Adults can steer AI because they first learned to work without it. Finding the idea and spotting its flaw are the hard parts, and those are what a pupil hands over.
  - id: safe-accounts
    side: against
    answer_only: true
    label: protected school accounts
    claim: Schools can protect pupils' data without banning AI.
    paraphrases:
      - Sign contracts that forbid training on student work.
      - GDPR already covers children's privacy.
      - They give far more away on TikTok and Google Classroom.
    rebuttals:
      - text: No head teacher can check what happens inside an AI company's servers. A child may choose to stay off an app, but cannot refuse the one that homework requires.
  - id: reversed-bans
    side: against
    answer_only: true
    label: bans that were dropped
    claim: School systems that banned AI have changed their minds.
    paraphrases:
      - New York blocked ChatGPT and then reversed it.
      - Australian states lifted their bans.
      - The International Baccalaureate lets students use it.
    rebuttals:
      - text: Those schools gave way within months, long before anyone could know what AI does to a child's learning. That shows the pressure on them, and tells us nothing about who was right.
  - id: other-countries
    side: against
    answer_only: true
    label: falling behind abroad
    claim: A country that bans AI in schoolwork will fall behind others.
    paraphrases:
      - China is teaching AI in primary school.
      - Estonia is giving it to its students.
      - Our kids will be competing with the whole world.
    rebuttals:
      - text: The countries that lead in AI will be those whose children mastered maths and writing. We can teach how the machine works without letting it do the homework.
  - id: revision
    side: against
    answer_only: true
    label: help with revision
    claim: Pupils use AI to study, and a ban would punish that too.
    paraphrases:
      - It makes flashcards and practice questions.
      - Most students just want a topic explained.
      - Why punish everyone for a few cheats?
    rebuttals:
      - text: Past papers and textbooks already give honest pupils practice and explanation. Nobody can allow the chatbot for revision and then keep it from writing the essay.
  - id: stress
    side: against
    answer_only: true
    label: homework stress
    claim: AI eases the pressure on overloaded pupils.
    paraphrases:
      - We get hours of homework every night.
      - It saves time for sleep and sport.
      - Some kids have jobs or look after siblings.
    rebuttals:
      - text: If there is too much homework, set less of it. Work that AI does for a tired pupil teaches nothing, and the stress comes back doubled at the exam.
