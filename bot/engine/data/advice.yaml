# What the bot says as a tutor: the debrief, hints, and the one thing to fix in a novice's draft.

dropped: '{label}: I didn''t hear an answer to this. "{claim}" You went on to say:'
unreasoned: 'I didn''t hear a reason for this claim. Add a "because" that shows why it is true:'
missed: 'A strong point that I didn''t hear from your side: "{claim}" It could stand beside what you did say:'
drill dropped: 'Next, drill rebuttal: answer the other side''s point in one sentence before you make your own. Try it here:'
drill unreasoned: 'Next, drill reasons: give a claim, and then ask yourself "why?" twice. Start with this one:'
drill missed: 'Next, drill preparation: list your points against the clock, and see which you missed. Build out from:'

hint deny: Look at my point about {label}. One of its steps may not be true. Which would you challenge?
hint shrink: Look at my point about {label}. Even if it is true, how much of it is there, and could it be handled another way?
hint turn: Look at my point about {label}. Could the same concern be a reason to choose your side?
hint outweigh: Look at my point about {label}. You could grant it, and show that something else matters more.
hint point: Try a point about {label}. Who is affected, and why does it happen?
hint weigh: You have made the main points. Now compare your best with mine, and say why yours matters more.
hint weigh model: Even if you are right, my point matters more, because it affects more people and cannot be undone.

missing claim: Start with your claim. In one sentence, what do you want the judge to believe?
missing reason: Your claim needs a reason. Why is it true? Say what causes what.
missing example: Add an example. Name a real case, or picture one person that this happens to.
missing impact: Finish with the impact. Who is helped or hurt, and why should the judge care?
repeated reason: Your reason says the claim again. Go one step behind it. What makes it true?
repeated example: Your example repeats what you have said. Make it a particular person, place or event.
repeated impact: Your impact repeats what you have said. Go one step further. What does it mean for someone's life?
off topic: I can't see how this claim bears on the motion. Tie it to being {yours}.
wrong side: This sounds like a point for my side. Remember that you are {yours}.
sound: All four parts are there. Send it, and I'll answer.
