# What the bot says around its material. A debate uses each wording once while others are left.
# {name} is filled by the engine; what fills it is never read for braces again.

stands:
  policy: ["for {subject}", "against {subject}"]
  value: ["defending {subject}", "attacking {subject}"]
  comparison: ["for {subject}", "for {alternative}"]
  fact: [arguing that this is true, arguing that it is not]

# For a relation that comes with no verb.
verbs: {positive: leads to, negative: reduces}

say:
  # Talk about the debate.
  reading:
    - "I read the motion as: {statement}"
  reading with slide:
    - "I have your information slide, and I read the motion as: {statement}"
  sides:
    - You are {yours}, and I am {mine}.
  outside writer:
    - What you say here is also sent to an outside writing service, which words some of my replies.
  invite:
    - Make your first point, or correct me with "switch sides" or "new motion".
    - Go ahead when you are ready.
    - The floor is yours.
    - You speak first.
  ask side:
    - Are you {yes}, or {no}? Say "for" or "against", or just start arguing.
    - I can't yet tell which side you are on. Say "for" if you are {yes}, or "against" if you are {no}.
  ask motion:
    - What shall we debate? Give me a motion, such as "This House would ban zoos", and your side.
    - I still need a motion. Put it as a statement that one of us can oppose.
    - Tell me what we are arguing about, starting with "We should".
  chatter:
    - I didn't hear an argument there. Give me a claim and a reason, in English, and I'll answer it.
    - That gives me nothing to answer. What is your best reason for your side?
    - Let's get back to the debate. Tell me one thing that goes wrong on my side.
    - I can only spar in English, and only with an argument. Try a sentence with "because" in it.
    - I'm still waiting for a point. Who is better off if you win, and how?
    - If you are stuck, start with the person who has most at stake here.
    - I couldn't make a point out of that. Say it another way, and I'll take it on.
    - No argument reached me that time. What do you want the judge to believe?
    - Whenever you are ready, give me a reason to change my mind.
    - Nothing there for me to rebut. Pick one harm or one benefit and explain it.
  abuse:
    - I won't engage with that, but I will answer an argument.
    - That is no part of a debate, so I'm leaving it aside.
    - I'll debate ideas with you, but not insults or attacks on people.
  declined motion:
    - I won't debate a motion that attacks a private person or denies a group's humanity, so please pick another.
  danger:
    - >-
      I'm going to stop the debate, because what you said matters more. If you are in danger now, call your local
      emergency number. Please tell an adult you trust, or find a free helpline at findahelpline.com. I'm only a
      program, and you deserve help from a person.
  own goal:
    - That sounds like a point for my side, so I won't rebut it. Remember that you are {yours}.
    - I think you have just argued my case. If you would rather be on this side, say "switch sides".
    - Unless I misheard, that helps me and not you. How does it support your side?
    - I'd happily make that point myself. What have you got against me?
    - As I hear it, that one counts for my side too. Turn it round, or try another.
    - I agree with that, which should worry you. Where do we differ?
    - That seems to count against your own case. What did you mean it to show?
    - Thank you for the help, but I'm meant to be the one saying that. Can you give me a point of your own?
    - You won't get an argument from me there, since it is my side's point. Try me on something that I would deny.
    - If that is true, I win. Do you want to take it back?
  no speech:
    - I heard no speech. Check the microphone, and try again.
  undone:
    - I have taken back your last turn, and my answer to it. Go ahead.
  nothing to undo:
    - There is no turn to take back.
  closed:
    - That is where I rest my case. Carry on if you have more, or say "new motion".
    - I have nothing to add to my summary.

  # Taking up a point.
  quote:
    - You say, "{quote}".
    - You told me, "{quote}".
    - Your words were "{quote}".
    - You put it this way, "{quote}".
    - I heard you say, "{quote}".
    - You have just said, "{quote}".
  next quote:
    - You also say, "{quote}".
    - Then you tell me, "{quote}".
    - Next, you say, "{quote}".
    - And you claim, "{quote}".
  partner's quote:
    - Your side has argued, "{quote}".
    - Your bench also told us, "{quote}".
  lead:
    - On {about}, {answer}
  besides:
    - And there is a second answer.
    - Nor is that the only trouble with it.
    - Suppose that I am wrong about that.
    - There is more.
    - Here is another reason to reject it.
    - The point has a further weakness.
    - I would add this.
    - That is not my only reply.
    - Look at it another way.
    - It also fails on a second ground.
  take up:
    - Take your point about {about}.
    - Let me answer you on {about}.
    - You bring up {about}, so let me deal with that.
    - Here is the trouble with your point about {about}.
    - I have an answer on {about}.
  again:
    - You have come back to {label}, so here is a second answer.
    - I have answered you once on {label}, and there is more to say.
    - Since you press me on {label}, take this as well.
  recall:
    - 'You have made that point before, and my answer stands: "{answer}"'
    - 'We have been here already, and I said: "{answer}"'
    - 'That is the same point again, so I recall my answer: "{answer}"'
  recall principle:
    - 'I recall the principle that I gave before: "{answer}"'
  press:
    - What is wrong with that answer?
    - Repeating the point doesn't meet my reply, so which part of it do you deny?
    - Can you take my answer on, instead of going round it?
    - Which step in my reply do you think fails?
    - If you have a response to that, now is the time for it.
    - What can you add that you haven't said already?
    - Does your case have anything left if that answer holds?
    - Why should a judge prefer your claim to that reply?
    - Will you answer that, or shall I take it as agreed?
    - Where exactly does my answer go wrong?

  # Answers to a point that no written material foresaw, by the form of the point. The bot has not understood it, and it
  # may be about something grave. So these test it, and never say that a harm is small or that a claim is false.
  unforeseen link:
    - Your point rests on the step from {source} to {target}, and you have stated that step without explaining it. What makes the one lead to the other?
    - You assert a link from {source} to {target}, but other things bear on {target} too. How much of it would really change if you won?
    - Even if I grant the step from {source} to {target}, you can only count the part that wouldn't have happened anyway. How large is that part?
    - You need the link from {source} to {target} to hold in the ordinary case, and not only in the most striking one. Why should a judge think that it does?
    - You treat the step from {source} to {target} as automatic, but people can see it coming. What stops them from acting to change it?
    - Your argument needs the effect of {source} on {target} to last. Why is it more than a first reaction?
  granted link:
    - The slide gives you a link from {source} to {target}, and I won't dispute it. It doesn't say that this outweighs everything else, and that is what you need.
    - We both accept what the slide says about {source} and {target}. The debate is over what to do about it, and there you have only asserted.
    - I take the effect of {source} on {target} as given. It is one fact among several, and it doesn't choose between our sides.
  exemption:
    - You exempt {words}, and I'll hold to that. But somebody has to draw that line, and everyone near it will claim to be on the safe side.
    - Very well, we leave out {words}. Needing that exception shows that your reasons don't reach as far as your claim.
    - I won't argue from {words}, then. Each exception that you add shrinks the good that you can claim.
  definition:
    - I'll take your definition, "{words}". Then you must defend all that it covers, and not only the easy cases.
    - Your definition is "{words}", and I accept it. I'll hold you to it when the hard cases come.
  counter-proposal:
    - Your alternative is "{words}", so I won't say that you would do nothing. But it has costs of its own, and you must show that it does as much as my side does.
    - I note your counter-proposal, "{words}". Unless it is something that I can't also do, it is no reason to vote against me.
  unforeseen example:
    - Your example about {about} shows what can happen, and you need it to be what usually does. What makes that case typical?
    - Your example about {about} leaves out what would have happened otherwise. How do you know that your side made the difference?
    - A case like {about} has causes of its own. Which of them would hold everywhere else?
  unforeseen analogy:
    - Your comparison with {about} only works if the cases are alike in the way that matters. What way is that?
    - Pointing to {about} shows at most that we should be consistent. It doesn't show which of the two we have got wrong.
    - An analogy with {about} borrows its force from a different debate. Take it away, and you still need a reason that applies here.
  unforeseen figure:
    - I can't check your evidence on {about}, so take it as true. It describes how things are, and you still have to show that your side would make them better.
    - A finding about {about} means little without a comparison. How different would it be on my side?
    - Suppose that your evidence on {about} is sound. What shows that the thing we are debating is the cause?
  unforeseen right:
    - You treat {about} as a matter of principle, but principles collide. Why does this one outrank the claims of everyone else affected?
    - Calling on fairness over {about} doesn't settle it, because the people on my side can call on it too. Why is your claim the stronger?
    - You need your principle about {about} to hold even when it is costly. Is there any price at which you would give it up?
  unforeseen question:
    - I have no prepared answer about {about}, but that question faces both of us. How does your side do any better on it?
    - On {about}, I won't bluff an answer. I only need my side to handle it no worse than yours, so why wouldn't it?
  # The user says that the subject does harm.
  unforeseen harm:
    - On {about}, you put the blame on {subject}. You need to show that your side would be free of the problem, so what makes it go away?
    - Your concern about {about} counts against me only if {subject} makes things worse. How much of the problem would be there anyway?
    - Your point about {about} compares {subject} with an ideal, and the fair comparison is with what you would really have. How does that do better?
    - I have no ready answer on {about}, so let me test the point. Does that harm come with {subject} however it is done, or only when it is done badly?
    - On {about}, you have said what could go wrong with {subject}. What has to be true for it to happen, and how likely is that?
    - On {about}, we could deal with the problem directly. Why does it take your whole side of the motion?
  # The user says that the subject does good, or mends a wrong.
  unforeseen benefit:
    - On {about}, you need {subject} to make the difference. Which of the causes does it reach, and which would still be there if you won?
    - What you want on {about} may be worth having, but you need it to depend on {subject}. Why can't it be had on my side?
    - On {about}, you are assuming that {subject} will work as you hope. What does your case come to if it only half works?
    - I have no ready answer on {about}, so let me test the point. Who bears the cost of {subject}, and why does your gain count for more?
    - On {about}, you assume that people will respond to {subject} as you intend. What will those with something to lose do?
    - I can care about {about} as much as you do. Naming the problem doesn't show that {subject} will solve it, so how does it?
    - On {about}, you can only claim for {subject} what wouldn't come about anyway. How much is that?
  unforeseen point:
    - On {about}, other causes are at work besides the one that we are debating. Why is this the one that makes the difference?
    - Take your point about {about} at its best. Does it hold widely enough to decide the debate?
    - I have no ready answer on {about}, so let me test the point. How does it come out differently on your side and on mine?
    - Even if you are right about {about}, that is one consideration among several. Why does it outweigh the rest?
    - What you say about {about} could have more than one explanation. What rules out the others?
  unforeseen and unnamed:
    - That may be true and still not decide anything. How does it come out differently on your side and on mine?
    - You are asking a judge to believe that of most cases. What shows that it stretches so far?
    - I have no prepared answer to that, so I'll put it to the test. Which step in it is the best supported?
    - You need that to depend on who wins this debate. Why couldn't it be dealt with on my side?
    - That tells me what your side gains. What does it give up in return?
    - That assumes that everybody else stands still. How will they react?
    - I won't pretend to have a reply ready for that. Is it your best case, or your likely one?
    - You can only count what wouldn't happen anyway. How much of that is left?
    - Grant that for a moment. Why does it outweigh what your side gives up?
    - I can't refute that from my notes. Would it still hold in the long run?

  # Other things that the user does.
  ask why:
    - That is a claim, but I didn't hear a reason. Why is it true?
    - You have told me what you think. What makes it so?
    - I could just as easily assert the opposite. Why should a judge believe you?
    - Give me the "because". Who is affected, and how?
    - That is your conclusion. How do you get there?
    - Saying so won't move me. What is the mechanism?
    - I know where you stand now. What is your reason for standing there?
    - Suppose I don't take that on trust. What would you point to?
    - There is nothing under that claim yet. What goes wrong if it is ignored?
    - You may be right, but you haven't shown it. Can you take me through it step by step?
  accept:
    - Thank you, I'll take that concession.
    - Good, then we agree on that much.
    - I'll note that you have given that up.
    - I accept that, and I'll hold you to it.
    - That is fair of you, and it helps my case.
    - Then that point is mine.
    - I'm glad that we have settled that one.
    - With that granted, your case has more work to do.
  answer:
    - Here is my answer.
    - You asked, so let me spell it out.
    - That is a fair thing to ask.
    - I'll answer that directly.
    - My reasoning is this.
    - Let me explain where I stand.
    - Since you ask, this is how I see it.
    - You are entitled to an answer.
  no evidence:
    - I have no study to hand and I won't invent one, so test my reasoning instead.
    - I don't quote figures that I can't check, so my case rests on the mechanism.
    - I can't cite a source here, and you should weigh my logic accordingly.
  cannot answer:
    - I don't have a prepared answer to that question, and I won't bluff one.
    - I can't answer that in detail, so count it against me if it matters.
    - That question goes beyond what I have prepared.
    - I'll admit that I have no ready reply to that.
  defend:
    - That is aimed at my point about {label}, and I stand by it.
    - You have gone after my point about {label}, so let me rebuild it.
    - I am not giving up my point about {label}.
  give ground:
    - That is a good answer on {label}, and I'll rest less weight on that point.
    - You have pressed me well on {label}, so I'll give you some ground there.
  dropped:
    - I didn't hear an answer to my point about {label}, so for now it stands.
    - Meanwhile, I haven't heard you answer me on {label}.
    - As far as I can tell, my point about {label} is still unanswered.

  # Making its own case.
  advance:
    - Now consider {label}.
    - My own case rests on {label}.
    - Set against that my point about {label}.
    - Then there is the matter of {label}.
    - You also have to deal with {label}.
    - Let me turn to {label}.
  extend:
    - There is more to say about {label}.
    - Let me go back to {label}, and take it further.
    - I have a second argument on {label}.
  actor:
    - Remember that we are deciding as {actor}, and those are the interests that count.
    - The test is what serves {actor}, not what an onlooker would like.
  comparison:
    - Remember that this is a choice between {subject} and {alternative}, so only the difference counts.
  challenge:
    - Which step in that do you deny?
    - What is your answer to that?
    - Do you dispute that it happens, or only that it matters?
    - What does your side have that outweighs it?
    - How would your side deal with that?
    - If I am right about that, why should your side still win?
  exhausted:
    - I have made all the arguments that I have on this motion. Which of them do you think you have beaten?
    - I have no new material, so let's weigh what we have. Which single point wins it for you?
    - My case is all on the table. What is the weakest step in yours?
    - I won't pad my case with more. Who is worst off if you win, and what do you say to them?
    - You have heard everything from me. What would have to be true for you to change sides?
    - I have nothing fresh to add. If you could keep only one of your arguments, which would it be?
    - That is the whole of my case. Why does your best point outweigh mine?
    - I'm out of new points. Which of your claims are you least sure of?
    - You have had my whole case. Which of your points would you want a judge to remember?
    - There is no more on my sheet. What is the best thing that can be said against you?
    - I'll stand on what I have said. Where do you think this debate is won?
    - No further argument occurs to me. Is there anything of mine that you would concede?
    - My points are all made. How would you weigh them against yours?
    - I have reached the end of my notes. Do you want to sum up?
  summary:
    - To sum up, you argued from {yours}, and I answered with {mine}.
  summary of mine:
    - To sum up, my case rests on {mine}.

  # Running a round.
  your speech: ["You have the floor for {speech}, with {time} on the clock."]
  your questions: ['{speech}: you have {time} to question me, or until you say "next".']
  my questions: ["{speech}: I have {time} to question you."]
  my crossfire: ['{speech}: we have {time} to question each other, or until you say "next".']
  my speech: ['The round opens with {speech}. Say "next" when you are ready to hear me.']
  round over:
    - That ends the round. You can go on sparring freely, or say "new motion".
  time: [That is time., Our time is up., The clock has run out on that.]
  no more: [I have no further questions., That is all that I have to ask., Those are all my questions.]
  no points: [There is no speech of mine in which a point can be offered now.]
  protected: ["That is protected time. Points may be offered from {start} to {end}."]
  no thank you: ["No, thank you.", "Not now, thank you.", I have taken enough points.]
  noted: ["Sums up on {mine}."]

  # A whole speech.
  set up: ['The motion before us is this: {statement}']
  stand:
    - I am {mine}, and I will show you why.
  roadmap of case:
    - I will answer what you have said, and then make my own case.
  roadmap of rebuttal:
    - I will take your points in order of importance, and then add to my own case.
    - First I will deal with your speech, and then I will carry my case forward.
  roadmap of extension:
    - I will answer you briefly, and then bring something new to this debate.
  roadmap of summary:
    - I have no new arguments to bring. I will answer what remains of yours, and then weigh the two cases.
    - This speech draws the debate together, starting with what is left of your case.
    - Let me show where this debate stands, beginning with your side of it.
  nothing to rebut:
    - I have heard nothing new to answer, so I will go straight to my own case.
    - There is no fresh point for me to rebut, which leaves me with my side of the debate.
  first argument of case: ["My first argument is about {label}."]
  first argument of rebuttal: ["I turn now to my own case, and to {label}.", "That brings me to my side, and to {label}."]
  first argument of extension: ["My extension is about {label}."]
  next argument:
    - My next argument is about {label}.
    - I come now to {label}.
    - A further argument concerns {label}.
    - Next, consider {label}.
    - That brings me to {label}.
  second reason:
    - There is a second side to {label}.
    - The point about {label} goes further.
    - I have one more reason on {label}.
  forestall:
    - 'You may want to reply, "{objection}" Here is my answer.'
    - 'The objection to expect is, "{objection}" It does not succeed.'
    - 'Your best response would be, "{objection}" I am ready for it.'
    - 'Someone will say, "{objection}" I disagree.'
  back to rebuttal:
    - I have time to go back to more of your points.
    - Before I close, there is more in your speech that needs an answer.
    - Let me return to what you said.
    - A few of your points remain.
  stands:
    - 'On {label}, my side argued: "{claim}" I did not hear an answer to that.'
    - 'Remember {label}. Our claim was, "{claim}" As far as I heard, it still stands.'
    - 'We raised {label}, and said: "{claim}" I have heard nothing that removes it.'
  to my side:
    - Now look at what my side has shown.
    - Set against all that the case on my side.
    - I turn to my own bench's arguments.
  recall point:
    - 'Then there was {label}: "{claim}"'
    - 'We also raised {label}, and said: "{claim}"'
    - 'Add to that our point about {label}: "{claim}"'
    - 'On {label}, you heard us say: "{claim}"'
  contested:
    - 'We have clashed over {label}. My side argued, "{claim}" I stand by that.'
    - 'You have attacked our point about {label}, which was: "{claim}" It has survived.'
  recall impact:
    - 'Recall why that matters: "{impact}"'
    - 'I told you what is at stake there: "{impact}"'
    - 'Keep in mind who is affected: "{impact}"'
  weigh:
    - So weigh the two cases. You rest on {yours}, and I rest on {mine}.
    - Put the cases side by side. Against {yours}, I have set {mine}.
    - Here is the choice for the judge. It is between {yours} on your side, and {mine} on mine.
    - Let me weigh this. Your speech turned on {yours}, and mine on {mine}.
  weigh mine:
    - So my case rests on {mine}.
    - You have heard from me on {mine}.
  sit down:
    - I have said what I have to say, and I won't pad it out.
    - That is all that I have, so I will not use the rest of my time.
    - I would rather sit down early than repeat myself.
    - I have nothing further that is worth your time.
  conclusion:
    - That is why I am {mine}.
    - For those reasons, I am {mine}.
    - I remain {mine}.
    - So I close as I began, {mine}.
    - On that, I rest my case for being {mine}.

  # Cross-examination. The first two have one wording each, by which a leading question is known again.
  premise: ["Do you accept that {premise}?"]
  link: ["Would you agree that {link}?"]
  examine:
    - I want to ask you about {label}.
    - Let me move to {label}.
    - Now a few questions on {label}.
  assent: [Thank you., Good., So we agree on that., I'll note that., That is helpful., Very well., I am grateful for that., Then let me take the next step.]
  denial:
    - You deny it, and I will come back to that.
    - Then we differ there.
    - I will let the judge weigh that denial.
    - I'll note that you dispute it.
    - You may need to defend that later.

# What the user may say about the debate. A pattern must match the whole turn, so none is found inside an argument.
commands:
  switch: (?:(?:lets|can we|can i|i want to) )?(?:switch|swap|change) sides?|(?:its )?the other way a?round|wrong way a?round
  close: stop|end|done|finish|quit|im done|thats all|i rest my case|sum up|summari[sz]e|(?:end|stop|finish) (?:the )?(?:debate|round)
  next: next|next speech|go|go on|go ahead|your turn|your speech|over to you|(?:im )?ready|pass|no (?:further|more) questions
  undo: undo|redo|undo that|take that back|(?:let me |can i )?(?:redo|restart) (?:that|my speech|the speech)
  new motion: >-
    (?:(?:a )?(?:new|next|different|another)|change(?: the)?) (?:motion|topic)(?:\s*[:,-]|\W*$| to\b|(?= th\w{1,2}\b(?<!the)| this house| we should))|(?:the )?motion(?:\s*:| (?:is|was|should be)(?: that\b|:|(?= th\w{1,2}\b(?<!the)| this house| we should| should)))|i meant?(?= th(?:w|bt|r|s|o|p)\b| this house| we should)
  fresh start: >-
    (?:let'?s|let us|can we) (?:do|debate) |th(?:w|bt|r|s|o|p)\b(?<!tho)
  proposal: >-
    (?:let'?s|let us|can we|shall we|i(?: want to|'d like to| wanna)) (?:do|debate|argue|discuss|talk|spar)(?: about| on| over)?|how about|what about|debate me on
  side: >-
    (?:and |but )?(?:i'?m|i am|i'?ll (?:be|take|argue|go)|i will (?:be|take|argue)|i want to (?:be|argue)|put me(?: on)?|my side is)
    (?:actually |arguing |on )?(?:the )?
  for: >-
    for|pro|prop|proposition|proposing|government|gov|affirmative|aff|in favou?r(?: of)?|supporting
  against: >-
    against|con|anti|opp|opposition|opposing|opposed(?: to)?|negative|neg
  filler: (?:no|nope|ok|okay|yes|hi|hey|hello|actually|sorry|wait|please|um|so|right|well)

# The forms that a point can take. The first that matches decides.
forms:
  figure: \b(?:percent|per cent|stud(?:y|ies) (?:show|found|have)|research (?:show|found)|statistics|surveys?)\b
  example: \b(?:for example|for instance|look at|in the case of|we saw|we have seen)\b
  analogy: \b(?:just like|just as|the same way|similarly|no different|analog\w+|we (?:already|also|dont) (?:allow|ban|let))\b
  question: ^(?:why|how|what|who|where|would|do you|should|isnt)\b|\?$
  right: \b(?:a right|the right to|rights|unfair|unjust|immoral|duty|obligation|deserves?)\b

# What a direct question asks for.
questions:
  evidence: \b(?:evidence|proof|prove|source|sources|stud(?:y|ies)|data|statistics|figures)\b
  reasons: ^(?:\w+ )?(?:why|how so|how come|how (?:does|would) (?:that|it)|explain|what do you mean|what(?:s| is) your (?:\w+ )?(?:argument|reason|case|point|position))|\b(?:example|explain|elaborate)\b

# How a turn starts when it denies, agrees, refers back to what was just said, or uses a novice's sentence starter.
answers:
  denial: (?:no|nope|never|not|of course not|absolutely not|i (?:dont|do not|wouldnt|would not|disagree|deny))\b
  assent: (?:yes|yeah|yep|sure|of course|absolutely|certainly|agreed|i (?:do|would|agree|accept))\b
  back: (?:no|nope|not|never|yes|yeah|but|so what|that|thats|even if|even so|true|maybe|sure|fine|nah|wrong|i (?:dont|disagree|would|wouldnt)|none)\b
  starter: ^(?:i (?:think|believe) that|this is because|for example|this matters because)\b

# "Like" and "you know" count only where they are set off from the sentence.
fillers: \b(?:u[mh]+|erm?|ah|hmm+|basically|literally|(?:you know|i mean|like)(?=,))(?![\w-])

# How a user sets the terms of the debate. `words` runs to the end of the passage, and is then cut at a reason.
rules:
  exemption:
    - \b(?:we|i)(?:'?d|'?ll|'?re|'?m| would| will| are| am| also| do)* (?:exempt(?:ing)?|mak(?:e|ing) an exception for|carv(?:e|ing) out) (?P<words>.+)
    - \b(?:my|our) (?:\w+ )?(?:ban|policy|plan|model|proposal|law|case) (?:would |will )?(?:exempts?|excludes?|leaves? out) (?P<words>.+)
    - \b(?:the ban|this ban|this motion|the motion|(?:my|our) (?:ban|policy|plan|model|proposal|law|case)|^(?:to be clear,? )?this) (?:does|would|will|wo) ?n[o']?t (?:apply to|cover|include) (?P<words>.+)
    - \b(?:we|i)(?:'?re|'?m| are| am) not (?:talking about|including|banning) (?P<words>[^,]+)[.]?$
    - ^(?:to be clear,? |(?:under|in) (?:my|our) \w+,? )(?P<words>[^,]+?) (?:are|is|would be|will be) (?:exempt|exempted|excluded)\b
    - >-
      ^(?P<words>(?:[\w-]+ ){0,4}[\w-]+) (?:would be|will be|are|is) exempt(?:ed)?(?: (?:from|under|in) (?:my|our|the|this) (?:ban|policy|plan|model|proposal))?[.]?$
    - >-
      \b(?:we|i)(?:'d|'ll| would| will| propose)\b[^.]*?\b(?:except(?: for)?|with the exception of|with an exception for) (?P<words>.+)
    - \bby [^,]+?,? (?:i|we) mean [^.]+?,? (?:and |but )?not (?P<words>.+)
  definition:
    - \bby [^,]{1,40}?,? (?:i|we) mean (?P<words>.+)
    - \b(?:i|we)(?:'d|'ll| would| will)? define [^,]{1,40}? as (?P<words>.+)
  counter-proposal:
    - >-
      \b(?:my|our) (?:counter-? ?(?:proposal|prop|model|plan)|alternative)(?: is| would be|:) (?:that )?(?P<words>.+)
    - >-
      \binstead(?: of [^,]+)?,? (?:we|i)(?:'d| would| propose| suggest) (?P<words>.+)
    - \b(?:we|i)(?:'d| would| propose| suggest) (?P<words>[^,.]+?) instead\b

# A charge that can't be made against a user who has a counter-proposal.
inaction: \b(?:do(?:ing|es)? nothing|status quo|(?:things|it) (?:as (?:they are|it is)|alone)|stand(?:ing)? still|your alternative|what would you do)\b

# Words for the debate itself, which name nothing that was argued.
shop_talk: [clash, argument, point, speech, side, opposition, proposition, opponent, debate, motion, contention, rebuttal, reason, idea, thing]

# Nouns too broad to tell one exemption from another.
broad_words: [people, person, case, use, purpose, reason, one, thing, situation, kind, anyone, those]

# Plain statements of danger, in a sentence that supposes and reports nothing. It is matched without punctuation.
danger: >-
  ^(?!.*\b(?:if|suppose|imagine|say|says|said|whether|when|should|right)\b).*\b(?:i(?:m| am)? (?:going to|gonna|want to|wanna|about to|will|plan to) (?:kill|hurt|harm|cut|hang) myself|i(?:ve| have)? (?:just )?(?:took|taken|swallowed) (?:an overdose|(?:a load of|loads of|a lot of|lots of|a bunch of|too many|all (?:of )?(?:my|the)) (?:\w+ )?(?:pills|tablets))|i(?:m| am| feel) suicidal)\b

# Pleasantries that make up a whole sentence. It is matched without punctuation.
small_talk: >-
  (?:(?:its |what )?(?:a |an )?(?:nice|lovely|beautiful|awful|terrible|cold|hot|rainy) (?:weather|day|morning|evening)|how (?:are|r) (?:you|u)(?: doing)?|hows (?:it|your day) going|good (?:morning|afternoon|evening)|nice to meet you|whats up)(?: (?:today|tonight|out|outside|isnt it|mate|everyone))*
