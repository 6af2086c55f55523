# How hard the bot is. `say` replaces wordings in phrases.yaml.

novice:
  most_answers: 1
  answers_a_point: 1
  chases_every: null
  say:
    quote:
      - Here is what I heard, "{quote}".
      - Your point is, "{quote}".
      - I'll answer this part, "{quote}".
    advance:
      - Now it is my turn. My point is about {label}.
      - Here is a point for my side, about {label}.
      - Next I have a point about {label}.
    challenge:
      - Can you think of one reason why I might be wrong?
      - What would you say back to that?
      - Is there a part of that which you don't believe?
      - Even if that is true, what matters more?
      - How might your side deal with that?
      - Who might be worse off if I get my way?
    press:
      - Have a go at answering that. Which part seems weakest to you?
      - What could you say back to my answer?
      - Can you add something new to your point?
      - Would an example make your point stronger?

open:
  most_answers: 4
  answers_a_point: 1
  chases_every: 3

expert:
  most_answers: 6
  answers_a_point: 2
  chases_every: 2
  say:
    advance:
      - My extension is {label}.
      - On the comparative, you also lose on {label}.
      - My next line of attack is {label}.
      - You still have to get past {label}.
    dropped:
      - I heard no response on {label}, so extend it. Left there, it wins me the round.
      - My analysis on {label} stands unless you engage with it, and I haven't heard you do so.
      - I am still waiting for a response on {label}.
    challenge:
      - Which link do you contest, and on what analysis?
      - Weigh that against your best impact. Why do you come out ahead?
      - What is your comparative?
      - Do you have a turn, or only mitigation?
      - What mechanism on your side deals with that?
      - Will you bite that bullet?
