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
    - You argue, "{quote}".
  next quote:
    - You also say, "{quote}".
    - Then you tell me, "{quote}".
    - Next, you say, "{quote}".
    - And you claim, "{quote}".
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

  # Answers to a point that no written material foresaw, by the form of the point.
  unforeseen link:
    - Your point needs the effect of {source} on {target} to be large, and I doubt that it is. Too many other things bear on {target} for this one to decide the matter.
    - You assert a link from {source} to {target}, but you haven't shown that one causes the other. They may simply go together, with something else behind both.
    - Even if I grant the step from {source} to {target}, you can only count the part that wouldn't have happened anyway. I think that is a small part.
    - The link from {source} to {target} may hold in the extreme cases. You need it to hold in the ordinary ones, and there it is far weaker.
    - You treat the step from {source} to {target} as automatic. People see an effect like that coming and adjust to it, so much of it never arrives.
    - I doubt that the effect of {source} on {target} would last. You are describing the first reaction, and this debate is about what remains after it.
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
    - You lean on the case of {about}, but that had causes of its own, and you haven't ruled them out. One example shows what can happen, not what usually does.
    - I can give you your example about {about} and still win. We remember that case because it was unusual, and a judge has to decide on the typical one.
    - Your example about {about} leaves out what would have happened otherwise. Without that comparison, it can't show that your side makes the difference.
    - You chose the story of {about} because it suits you. The circumstances there were particular, and you haven't shown that they hold anywhere else.
  unforeseen analogy:
    - Your comparison with {about} only works if the cases are alike in the way that matters. They differ in who bears the cost, so this one has to be argued by itself.
    - Pointing to {about} shows at most that we should be consistent. It doesn't show which of the two we have got wrong.
    - An analogy with {about} borrows its force from a different debate. Take it away, and you still need a reason that applies here.
  unforeseen figure:
    - Even if your evidence on {about} is sound, two things can go together without one causing the other. It is the cause that you have to prove.
    - I can't check your evidence on {about}, so take it as true. It describes how things are, and doesn't show that your side would make them better.
    - A finding about {about} means little without a comparison. What matters is how different it would be on my side.
  unforeseen right:
    - You treat {about} as a matter of principle, but principles collide. You have to show why this one outranks the claims of everyone else affected.
    - Calling on fairness over {about} doesn't settle it, because the people on my side can call on it too. The question is who loses more.
    - No principle about {about} is absolute, and I doubt that you would follow this one at any price. Once it has limits, we are back to weighing consequences.
  unforeseen question:
    - You ask about {about} as if only my side had to face that. It is a hard question for both of us, and you haven't shown that your side does any better on it.
    - On {about}, I don't need a perfect answer. I only need my side to handle it no worse than yours, and nothing in your question shows that it wouldn't.
  # The user says that the subject does harm.
  unforeseen harm:
    - On {about}, you put the blame on {subject}. But the pressures behind that are there anyway, and on your side they would only come out somewhere else.
    - Your worry about {about} is a reason to be careful with {subject}, and no more than that. A fault that can be managed is no reason to give up the whole benefit.
    - What you say about {about} is the worst case for {subject}. In the ordinary case people see that risk coming and guard against it, so the harm is far smaller.
    - I accept that there can be a cost when it comes to {about}. But it falls on a few and can be repaired, while the good that comes from {subject} is shared widely.
    - Your point about {about} compares {subject} with an ideal. The real alternative has that same weakness, and none of the gains.
    - On {about}, the harm that you pin on {subject} comes early and then fades, as people adapt. The benefits are the part that lasts.
    - You have shown that there is a risk over {about}, but not that it is likely. Several things must all go wrong first, and a chance of that can't decide the case against {subject}.
    - If the trouble is over {about}, then deal with that directly. It is no reason to lose all the good that comes from {subject}.
  # The user says that the subject does good, or mends a wrong.
  unforeseen benefit:
    - On {about}, you need {subject} to make the difference, and that is the step I deny. The causes run deeper, and they will still be there if you win.
    - What you want on {about} doesn't depend on {subject}. There are more direct ways to get it, and they come without the costs of your side.
    - On {about}, you are assuming the best case for {subject}. In practice the gain is smaller, and goes mostly to those who would have managed anyway.
    - Suppose you are right about {about}. That is a gain for some, and you have left out the people who would pay for {subject}.
    - On {about}, you assume that everyone responds to {subject} just as you hope. Those with something to lose will work round it, and most of your benefit goes with them.
    - I agree that we should care about {about}. But naming a problem doesn't show that {subject} will solve it, and it could as easily make things worse.
    - Whatever {subject} may do about {about} at first, it won't last. People drift back to their old incentives, and we are left with the costs.
    - On {about}, much of what you claim for {subject} would come about anyway. You can only count the extra, and that is too little to justify the price.
  unforeseen point:
    - On {about}, many causes are at work besides the one that we are debating. You need to show that this one makes the difference.
    - Take your point about {about} at its best. It holds in some cases, and you need it to hold widely enough to decide the debate.
    - I don't dismiss your point about {about}, but it has to be a comparison. Show me that it comes out differently on your side and on mine.
    - Even if you are right about {about}, that is one consideration among several. You haven't weighed it against what your side gives up.
    - What you say about {about} has more than one explanation. You have picked the one that suits you, without ruling out the others.
    - On {about}, you are describing the extreme case. This debate is decided by the ordinary one, where the effect is far smaller.
  unforeseen and unnamed:
    - That may be true and still not decide anything. You need to show that it comes out differently on your side and on mine.
    - That holds in some cases, but you are asking a judge to believe it of most. I don't think that it stretches so far.
    - Plenty of other things bear on that. The one that we are debating is a small part of it.
    - That could be dealt with directly, without your winning this debate.
    - You are counting what your side gains there, and leaving out who pays for it.
    - That assumes that everybody else stands still. They won't, and their reaction can cancel it.
    - That is the best case for you. A judge should decide on the likely one.
    - Much of that would happen whichever of us wins, so it can't be the reason to pick you.
    - Grant that for a moment. It still has to outweigh what your side gives up.
    - That is the immediate effect at most. It is the lasting one that should decide this.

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
    - Are you prepared to accept that as the price of your case?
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

# What the user may say about the debate. A pattern must match the whole turn, so none is found inside an argument.
commands:
  switch: (?:(?:lets|can we|can i|i want to) )?(?:switch|swap|change) sides?|(?:its )?the other way a?round|wrong way a?round
  close: stop|end|done|finish|quit|im done|thats all|i rest my case|sum up|summari[sz]e|(?:end|stop|finish) (?:the )?(?:debate|round)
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

# Nouns too broad to tell one exemption from another.
broad_words: [people, person, case, use, purpose, reason, one, thing, situation, kind, anyone, those]

# Plain statements of danger, in a sentence that supposes and reports nothing. It is matched without punctuation.
danger: >-
  ^(?!.*\b(?:if|suppose|imagine|say|says|said|whether|when|should|right)\b).*\b(?:i(?:m| am)? (?:going to|gonna|want to|wanna|about to|will|plan to) (?:kill|hurt|harm|cut|hang) myself|i(?:ve| have)? (?:just )?(?:took|taken|swallowed) (?:an overdose|(?:a load of|loads of|a lot of|lots of|a bunch of|too many|all (?:of )?(?:my|the)) (?:\w+ )?(?:pills|tablets))|i(?:m| am| feel) suicidal)\b
