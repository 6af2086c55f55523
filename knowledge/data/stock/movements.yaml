format: 1
id: movements
points:
  - id: solidarity
    stance: pro
    fits: [choice, value, comparison]
    label: energising the base
    claim: It unites the movement's own supporters and keeps them active.
    paraphrases:
      - This mobilises the base and builds solidarity.
      - Activists need something to rally around.
      - A strike shows workers that they stand together.
      - A bold left-wing candidate gets young volunteers knocking on doors.
    paths:
      - chain: '[SUBJECT] | + builds | solidarity | + sustains | long campaigns'
        because: supporters keep turning up when they feel part of something
        ends: good
    impact: Movements run on unpaid evenings and weekends. When the committed lose heart, nobody is left to do the work.
    rebuttals:
      - kind: shrink
        text: Firing up the base wins over people who already agreed. A louder room is no nearer a majority.
      - kind: turn
        text: What thrills the committed often baffles everyone else. The movement grows closer together and further from the public.
    defence: The committed are the ones who go out and persuade their neighbours. You reach the public through them.
    question: Who does the organising once the core supporters stop caring?
