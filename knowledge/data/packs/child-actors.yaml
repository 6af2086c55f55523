format: 1
id: child-actors
motion: We should ban child actors
topic_side: against
same: [We should ban the use of child actors, We should ban child acting, We should ban children from acting professionally, We should ban children from acting in films and television, We should ban child performers, Children should not be allowed to work as actors, Child acting should be illegal, Child acting does more harm than good, We oppose the use of child actors, We regret the use of child actors]
opposite: [We should allow child actors, Children should be allowed to act professionally, We support the use of child actors, Child acting does more good than harm]
author: model-written
points:
  - id: child-labour
    side: for
    label: acting as child labour
    claim: Professional acting is child labour that robs children of their childhood.
    principle: adolescent-rights/first
    paraphrases:
      - Kids should be playing instead of working.
      - We don't let children work in factories, so why in studios?
      - They spend long days on set and grow up too fast.
      - Young performers never get a normal life with friends.
    paths:
      - chain: child acting | - crowds out | free play | + supports | child development
        because: auditions and filming swallow evenings and holidays
        starts: topic
        ends: good
      - chain: child acting | + imposes | long working days | - damage | children's health
        because: every hour of delay on a set costs the producer money
        starts: topic
        ends: good
    impact: A film can be made next year. Nobody gets to be nine a second time.
    rebuttals:
      - kind: deny
        text: We banned child labour because it was dangerous drudgery. A few chaperoned hours of make-believe are what many children would choose to do for fun.
      - kind: shrink
        text: Most child actors do an advert or a few weeks in a show, and then go back to ordinary life. A young swimmer gives up far more of childhood than that.
    defence: Play stops when the child has had enough. A shoot goes on, because there is a contract and a whole crew waiting.
    question: Why should entertainment be excused from the rule that small children do not have jobs?
  - id: fame
    side: for
    label: the damage of fame
    claim: Early fame damages children's mental health.
    principle: mental-wellbeing/second
    paraphrases:
      - So many child stars end up with addictions and breakdowns.
      - Kids cannot cope with paparazzi and online hate.
      - They are adored at ten and washed up at sixteen.
      - Growing up in the spotlight causes anxiety and depression.
    paths:
      - chain: child acting | + brings | public pressure | - damages | mental health
        because: strangers feel entitled to judge a face they know from the screen
        starts: topic
        ends: good
      - chain: child acting | + brings | early access to drugs | + leads to | addiction
        because: young stars mix at adult parties where nobody tells them no
        starts: topic
        ends: bad
    impact: These children go through every awkward year in public, and many are dropped just when they most need to feel wanted.
    example: Jake Lloyd was bullied at school after playing the young Anakin Skywalker, and gave up acting.
    rebuttals:
      - kind: shrink
        text: Very few child actors ever become famous. The breakdowns make headlines, and the many who grow up happily do not.
      - kind: turn
        text: Children who want an audience can find fame online, with nobody looking after them. Shut the studios to them and that is where they go.
    defence: Nobody knows beforehand which part will make a child famous, and it cannot be undone afterwards. The rest still face years of rejection at auditions.
    question: How do you prepare a ten-year-old to be mocked by millions of adults?
  - id: abuse
    side: for
    label: abuse on set
    claim: The entertainment industry exposes children to abusive adults.
    principle: the-vulnerable/first
    paraphrases:
      - Hollywood has failed to keep kids safe from predators.
      - Directors bully young performers who are too scared to speak.
      - Studios cover up mistreatment to protect their shows.
      - Sets put minors among powerful people, drink and drugs.
    paths:
      - chain: child acting | + creates | dependence on powerful adults | + enables | abuse
        because: one producer can make or end a young career
        starts: topic
        ends: bad
      - chain: child acting | + breeds | a culture of silence | + shields | abusers
        because: a family that complains may never be hired again
        starts: topic
        ends: bad
    impact: A mistreated child on a set knows that speaking up may cost everyone their jobs. So the child stays quiet, often for decades.
    rebuttals:
      - kind: shrink
        text: Abuse has happened in schools and sports clubs too. We answered with background checks and chaperones, and did not ban children from football.
      - kind: deny
        text: A properly run set is among the most closely watched places a child can be. A parent or licensed chaperone is there all day, with a crew all around.
    defence: On a set, the people watching are paid by the production. Even the parent has something to lose by making a fuss.
    question: Which adult in that studio can report the director without risking their own income?
  - id: parents
    side: for
    label: parents who profit
    claim: Parents push children into acting and live off their earnings.
    principle: parental-rights/second
    paraphrases:
      - Stage parents force their own dreams on their kids.
      - Young stars grow up to find the money has been spent.
      - No eight-year-old should be the family breadwinner.
      - The adults sign the contract and the child has no real say.
    paths:
      - chain: child acting | + creates | conflicts of interest | + invite | exploitation
        because: the guardian who signs the contract also handles the pay
        starts: topic
        ends: bad
      - chain: child acting | + creates | financial dependence on children | - poisons | family life
        because: parents give up their own jobs to manage the career
        starts: topic
        ends: good
    impact: A parent is meant to be the one who says that is enough. A child whose wages pay the rent has lost that protector.
    example: Jackie Coogan earned a fortune as a child star, and found that his mother and stepfather had spent nearly all of it.
    rebuttals:
      - kind: shrink
        text: A child's earnings can be locked in a trust until adulthood. That deals with greedy parents without taking away the part.
      - kind: deny
        text: Most parents of young actors spend more on travel and lessons than they ever see back. They do it because the child begs to go.
    defence: A trust can guard some of the money. It cannot make a child feel free to quit when a parent's hopes all rest on the next audition.
    question: How does a seven-year-old resign when the manager is also Mum or Dad?
  - id: schooling
    side: for
    label: missed schooling
    claim: Acting work disrupts children's education.
    paraphrases:
      - They miss months of school while filming.
      - A tutor in a trailer is no substitute for a classroom.
      - Young performers fall behind in their studies.
      - When the roles dry up they have no qualifications.
    paths:
      - chain: child acting | - disrupts | education | + opens up | career opportunities
        because: lessons are squeezed into the gaps between takes
        starts: topic
        ends: good
      - chain: child acting | - breaks up | school friendships | - protect against | loneliness
        because: a pupil away filming misses months of life with the class
        starts: topic
        ends: bad
    impact: Most child actors will not be adult actors. They give up the schooling that they will need for a career that they will not have.
    rebuttals:
      - kind: deny
        text: Productions can be made to provide daily lessons, often one to one. Jodie Foster and Emma Watson both went from childhood film sets to university.
      - kind: shrink
        text: Most parts take days, and many fit into the holidays. If a child's marks slip, the next work permit can be refused.
    defence: An hour of maths in scraps, in costume, while waiting to be called, is not school. A few gifted stars getting by does not show that the rest do.
    question: When the light is fading and the lesson is unfinished, which one wins?
  - id: disturbing-roles
    side: for
    label: disturbing scenes
    claim: Child actors perform distressing scenes that they are too young to handle.
    paraphrases:
      - Kids star in horror films they aren't old enough to watch.
      - Acting out violence and grief can traumatise them.
      - Little ones cannot tell pretend from real.
      - They are exposed to mature themes far too early.
    paths:
      - chain: child acting | + risks | emotional distress | - harms | child development
        because: scripts call for terror and grief in take after take
        starts: topic
        ends: good
      - chain: child acting | + invites | emotional manipulation | + causes | lasting trauma
        because: real fear is the quickest way to get convincing tears
        starts: topic
        ends: bad
    impact: When a very young child sobs on screen, the tears are often real. Somebody caused them so that we could be entertained.
    rebuttals:
      - kind: deny
        text: The horror is added afterwards, with editing and music. The boy in The Shining did not know that he was making a horror film.
      - kind: shrink
        text: Distressing scenes can be vetted or forbidden one by one. They are no reason to keep a child out of a family comedy.
    defence: Editing can hide the monster, but the fear on the child's face has to come from somewhere. Even in a comedy, a child may have to be humiliated on cue.
    question: If a film is too upsetting for a child to watch, how is it fine for a child to be in it?
  - id: consent
    side: for
    label: a choice made too young
    claim: A child cannot consent to a public life that can never be undone.
    principle: adolescent-rights/first
    paraphrases:
      - A six year old doesn't understand what they're signing up for.
      - The footage is out there forever.
      - They lose their privacy before they know what it is.
    paths:
      - chain: child acting | - destroys | anonymity | + allows | a fresh start
        because: a face on film can be recognised for the rest of life
        starts: topic
        ends: good
    impact: Most of us get to leave our childhood behind. These people are stopped in the street for decades over a choice that someone else made.
    rebuttals:
      - kind: deny
        text: Parents make lasting choices for children all the time, from their school to their country. An acting part is one that the child has usually begged for.
      - kind: shrink
        text: Most child actors have a few lines and a face that soon changes. Hardly any are recognised a year later.
    defence: A child can leave a school, but nobody can withdraw a film. Nor can anyone tell beforehand which small part will follow her for life.
    question: How does a grown woman take back the yes that she gave at six?
  - id: rejection
    side: for
    label: constant rejection
    claim: Auditions subject children to constant rejection over their looks.
    principle: mental-wellbeing/second
    paraphrases:
      - For every star there are thousands of kids told no.
      - Casting directors tell children they're too fat or not cute enough.
      - Being judged on appearance gives them eating disorders.
    paths:
      - chain: child acting | + brings | repeated rejection | - erodes | self-esteem
        because: hundreds of children are judged on their looks for each part
        starts: topic
        ends: good
    impact: The children who never get the part have no chaperone, no fee and no trust fund. They only learn that their face was wrong.
    rebuttals:
      - kind: turn
        text: Hearing no and trying again is how children become resilient. We think it healthy at every football trial and music exam.
      - kind: shrink
        text: An audition is a few friendly minutes, and a sensible parent treats it as a day out. A child who stops enjoying it can stop going.
    defence: A child who fails a music exam can practise. A child who is turned down for her height or her teeth can only dislike herself.
    question: What should a child work on after being told that she is not pretty enough?
  - id: cast-off
    side: for
    label: careers that end at puberty
    claim: The industry discards child actors as soon as they grow up.
    paraphrases:
      - They're washed up at fifteen.
      - Once they stop being cute the phone stops ringing.
      - They get typecast and have no idea who they are afterwards.
    paths:
      - chain: child acting | + leads to | early career collapse | + causes | depression
        because: a performer hired for looking young is certain to outgrow the job
        starts: topic
        ends: bad
    impact: A teenager loses her work, her friends and her sense of who she is all at once. She believes that the best of her life is already over.
    rebuttals:
      - kind: deny
        text: Most child actors simply move on, as children do from any pursuit. They go to college with some savings and a good story.
      - kind: shrink
        text: Young gymnasts and choirboys also outgrow what they were good at. That calls for help with the change, and it does not make the years before it a mistake.
    defence: A choirboy was never his family's income or a studio's product. These children are told that they are loved, and then find that they were only useful.
    question: Who from the studio is still looking after that child five years after the last part?
  - id: substitutes
    side: for
    label: other ways to play children
    claim: Film-makers can portray children without employing real ones.
    paraphrases:
      - Just use CGI or AI.
      - Young-looking adults already play teenagers.
      - Bart Simpson is voiced by a grown woman and nobody minds.
    paths:
      - chain: banning child actors | + encourages | animation and digital effects | + protect | child welfare
        because: studios will pay for any method that keeps their stories possible
        starts: motion
        ends: good
    impact: If the story can be told without the child, then every risk to her is run for a slightly better picture.
    example: Adults voice the children in The Simpsons.
    rebuttals:
      - kind: deny
        text: An adult can pass for sixteen but never for six. A digital child looks lifeless, and has to be copied from a real one anyway.
      - kind: turn
        text: Only the richest studios can afford a convincing digital child. Theatres and small film-makers would have to drop children from their stories.
    defence: Audiences accept a puppet horse and a digital ape, and weep over both. They will accept whatever a good story asks them to.
    question: How much risk to a real child is a more convincing scene worth?
  - id: talent
    side: against
    label: following a talent
    claim: Children who love acting deserve the chance to pursue it.
    principle: adolescent-rights/second
    paraphrases:
      - Lots of kids really enjoy performing.
      - It is unfair to crush a gifted child's dream.
      - We let young athletes and musicians reach the top.
      - Many great actors learned their craft by starting early.
    paths:
      - chain: child acting | + develops | young talent | + enriches | the arts
        because: beginners learn by working beside masters of the craft
        starts: topic
        ends: good
      - chain: child acting | + gives | a sense of purpose | + supports | mental health
        because: a pupil who struggles in class can shine on a stage
        starts: topic
        ends: good
    impact: For some children, performing is the thing that they are best at and happiest doing. A ban tells them to put it away for ten years.
    example: Natalie Portman and Christian Bale both began as child actors.
    rebuttals:
      - kind: shrink
        text: A child who loves acting can do it in school plays and youth theatre. All that has to wait is the contract.
      - kind: outweigh
        text: Talent will still be there at eighteen, and many great actors started later than that. A damaged childhood cannot be made up afterwards.
    defence: We would not confine a brilliant young violinist to the school orchestra. Gifted children need to work with people who stretch them.
    question: Why may a twelve-year-old play a concerto with professionals, but not play Matilda?
  - id: stories
    side: against
    label: stories about children
    claim: Films and plays cannot portray childhood truthfully without child actors.
    principle: representation/first
    paraphrases:
      - Adults pretending to be kids would look ridiculous.
      - There would be no Harry Potter or Home Alone.
      - Young viewers need to see people their own age on screen.
      - You cannot make a realistic family drama with no children in it.
    paths:
      - chain: child actors | + enable | stories about childhood | + build | empathy
        because: no grown performer can pass for a six-year-old
        starts: topic
        ends: good
      - chain: child actors | + raise | awareness of child neglect | - reduces | hidden suffering
        because: audiences cannot look away from a real young face
        starts: topic
        ends: bad
    impact: Children would vanish from our screens, and with them the stories that make adults understand bullying, divorce or war through a child's eyes.
    example: E.T. and Billy Elliot both rest on a child's performance.
    rebuttals:
      - kind: outweigh
        text: A more convincing film is a pleasure for the audience. It does not justify risking the welfare of the real child who has to make it.
      - kind: deny
        text: Childhood can be shown through animation, effects and young-looking adults. Bart Simpson is voiced by a grown woman, and children love him.
    defence: A cartoon is one kind of story, and it cannot stand in for all the rest. What moves us in a drama is a real child's face.
    question: Who would you cast as the five-year-old in a film about a family?
  - id: safeguards
    side: against
    label: safeguards on set
    claim: Strict rules can protect child actors without a ban.
    principle: fixable/first
    paraphrases:
      - There are already laws limiting their hours.
      - Sets have chaperones and tutors these days.
      - Regulate the industry better instead of outlawing it.
      - The horror stories come from before modern protections.
    paths:
      - chain: licensing child actors | + allows | regular inspection | + protects | child welfare
        because: producers must declare who is working and for how long
        starts: opposite
        ends: good
      - chain: licensing child actors | + guarantees | independent chaperones | - prevent | abuse
        because: a producer gets no permit until a guardian is in place
        starts: opposite
        ends: bad
    impact: Limits on hours, independent chaperones and protected pay each meet a real danger, and the child still gets to perform.
    example: California requires part of a child actor's earnings to be put in a trust.
    rebuttals:
      - kind: deny
        text: Permits and chaperones have existed for generations, and former child stars keep telling us how they failed. Rules bend when every lost hour costs a fortune.
      - kind: shrink
        text: A rule can limit hours on set. It cannot limit fame, rejection or what an ambitious parent says in the car home.
    defence: Where safeguards failed, it was usually because the studio paid the watchdog. Make the chaperone independent, with the power to stop filming.
    question: What harm comes to a child who films for a week in the holidays, with a parent watching?
  - id: life-skills
    side: against
    label: confidence and discipline
    claim: Acting teaches children confidence, discipline and teamwork.
    paraphrases:
      - Performing brings shy kids out of themselves.
      - They learn responsibility and a work ethic.
      - Being in a production is an education in itself.
      - Learning lines and taking direction helps in any later job.
    paths:
      - chain: child acting | + teaches | teamwork | + builds | self-confidence
        because: a whole cast relies on each member knowing the part
        starts: topic
        ends: good
      - chain: child acting | + develops | clear speech | + improves | career prospects
        because: every line has to reach a room full of strangers
        starts: topic
        ends: good
    impact: Even those who never act again have learned to speak up, take criticism and be trusted with something that matters.
    rebuttals:
      - kind: shrink
        text: A drama club teaches confidence and teamwork just as well, with nobody's money riding on the child.
      - kind: turn
        text: Professional acting is mostly being turned down for your face, your height or your voice. That drains a child's confidence faster than any part builds it.
    defence: A drama club applauds whatever you do. Meeting a professional standard gives a child pride of a different order.
    question: If acting is good for a child in the school hall, why does it turn bad in a real theatre?
  - id: earnings
    side: against
    label: a financial head start
    claim: Acting can earn a child a financial start in life.
    paraphrases:
      - The money can pay for college.
      - One role can lift a family out of poverty.
      - Young performers build up savings for the future.
      - Kids deserve to be paid for their talent.
    paths:
      - chain: child acting | + builds | personal savings | + provide | financial security
        because: fees and royalties can be held in trust until adulthood
        starts: topic
        ends: good
      - chain: child acting | + pays for | higher education | + drives | social mobility
        because: one good part can bring in more than a family could save
        starts: topic
        ends: good
    impact: For a child with no family money, a few parts can mean a degree without debt or the deposit on a home.
    rebuttals:
      - kind: shrink
        text: Only a handful of child actors earn much. For the rest, agents, photographs and travel eat up the fees.
      - kind: turn
        text: The more a child can earn, the harder it is for the family to let that child stop. The money is what turns a hobby into a trap.
    defence: Money held in trust is the child's alone, so the family gains nothing by pushing. Even a modest sum matters at eighteen.
    question: How is a child better off for being allowed to perform only for free?
  - id: displacement
    side: against
    label: filming moving elsewhere
    claim: A ban would push child performers into places with fewer protections.
    principle: black-market/second
    paraphrases:
      - Studios would just shoot abroad.
      - Parents would put their kids on YouTube instead.
      - Children would be hired off the books.
      - The work will move to countries with weaker labour laws.
    paths:
      - chain: banning child actors | + encourages | unregulated filming | - endangers | child welfare
        because: producers who still need young faces will shoot where nobody checks
        starts: motion
        ends: good
      - chain: banning child actors | + boosts | family video channels | - erode | children's privacy
        because: ambitious parents can still point a camera at home
        starts: motion
        ends: good
    impact: We would still watch children on screen. They would just be children with no union, no tutor and no limit on their hours.
    rebuttals:
      - kind: deny
        text: You cannot employ a child actor in secret, because the evidence is the film. A ban can apply to whatever is sold or monetised here.
      - kind: outweigh
        text: Some filming may move abroad, just as some factories did. We did not keep child labour at home for that reason.
    defence: No country is going to block every foreign film with a child in it, or police every family's channel. The licensed set is the only part that you will close.
    question: Is a child safer on an inspected set, or being filmed all day at home for clicks?
  - id: live-theatre
    side: against
    label: children in live theatre
    claim: A ban would close the family shows that keep theatres alive.
    paraphrases:
      - You can't use CGI on a stage.
      - No more Matilda, Oliver or Billy Elliot in the West End.
      - Local theatres survive on the Christmas panto with its kids' chorus.
    paths:
      - chain: banning child actors | - shuts down | family musicals | + sustain | local theatres
        because: a live stage cannot fake a cast of children
        starts: motion
        ends: good
    impact: Those shows pay for the rest of the season, and they are where most children first see a play. You lose the next audience along with the young cast.
    rebuttals:
      - kind: deny
        text: Theatre is the art that needs real children least. Grown women have played Peter Pan for generations, and the audience believes it.
      - kind: outweigh
        text: A long run means late nights for months, with school in the morning. A theatre's accounts are no reason to put a child on the evening shift.
    defence: One adult can play a boy who is half a fairy tale, but a stage full of grown-up orphans is a joke. The children share their parts in teams, so each works only a few nights.
    question: Who would buy a ticket to see Annie played by a woman of thirty?
  - id: role-models
    side: against
    label: children seeing themselves
    claim: Young viewers need to see real children like themselves on screen.
    principle: representation/first
    paraphrases:
      - Kids need role models their own age.
      - Representation matters for disabled and minority children.
      - Children's TV with only adults would be alienating.
    paths:
      - chain: child actors | + provide | young role models | + build | children's confidence
        because: viewers copy someone of their own age more readily than an adult
        starts: topic
        ends: good
    impact: A child in a wheelchair who sees another one lead the adventure learns something that no adult can tell her.
    rebuttals:
      - kind: deny
        text: Children find their heroes in cartoons and books all the time. They do not need a real child to go to work for them.
      - kind: outweigh
        text: A viewer's comfort cannot be bought with another child's welfare. The young role model is the one who pays, by having to be perfect in public.
    defence: A child knows that a cartoon is pretend. It takes a real face to prove that somebody like her can do it.
    question: What do children conclude about their place in the world if no real child ever appears on screen?
  - id: like-sport
    side: against
    label: sport and music
    claim: Acting is no more harmful than the sport and music that we encourage.
    principle: adolescent-rights/second
    paraphrases:
      - Would you ban child gymnasts and football academies too?
      - Chess prodigies and choirboys work just as hard.
      - Kids can do paper rounds so why single out acting?
    paths:
      - chain: banning child actors | - closes off | an outlet for talent | + supports | child development
        because: a gifted young performer would be barred from every professional stage
        starts: motion
        ends: good
    impact: The young swimmer trains before dawn and we give her a medal. The young actor, with a tutor and a limit on her hours, is told that her gift is illegal.
    rebuttals:
      - kind: deny
        text: A young athlete trains for her own development, and the match goes on without her. A young actor is staff on a commercial production that cannot afford to let her stop.
      - kind: turn
        text: Elite children's sport has its own long record of abuse and burnout. That is a warning about putting children to work, and hardly a defence of it.
    defence: Football academies are businesses too, with fortunes riding on children. We answer that with safeguarding, and nobody proposes to ban the game.
    question: Why may a child play the violin for a paying audience, but not speak a line to one?
  - id: rare-tragedies
    side: against
    label: the ordinary child actor
    claim: Most child actors have small parts and grow up perfectly well.
    paraphrases:
      - You're cherry-picking a few Hollywood tragedies.
      - Daniel Radcliffe and Natalie Portman turned out fine.
      - Most kids do one advert or a panto and go back to school.
    paths:
      - chain: child acting | + brings | lasting friendships | + support | mental health
        because: young cast members spend weeks working on something they all love
        starts: topic
        ends: good
    impact: You would take a happy experience from thousands of children because of a few whose names you know. You know those names only because a breakdown makes news.
    rebuttals:
      - kind: outweigh
        text: We ban child labour although many children came through it unharmed. When the worst case is a ruined life and the gain is entertainment, some turning out well is not enough.
      - kind: deny
        text: Child actors who look fine often tell another story later, as Daniel Radcliffe did about his drinking. The unknown ones suffer too, and nobody interviews them.
    defence: Some young people struggle in every walk of life. The famous tragedies had extreme fame and failing parents, and a season in a pantomime brings neither.
    question: What harm has come to the child who spends one Christmas in the chorus of Oliver?
  - id: fallen-stars
    side: for
    answer_only: true
    label: famous casualties
    claim: The list of damaged child stars shows a pattern.
    paraphrases:
      - Look at Macaulay Culkin, Lindsay Lohan and Britney.
      - Judy Garland was fed pills by the studio.
      - Drew Barrymore was in rehab at thirteen.
    rebuttals:
      - text: Those were children with worldwide fame and adults who failed them badly. They make the case for guarding a handful of stars, and say little about the thousands with small parts.
  - id: rules-failed
    side: for
    answer_only: true
    label: rules that failed
    claim: Existing protections for child actors have failed to keep them safe.
    paraphrases:
      - Quiet on Set showed what happened at Nickelodeon despite the rules.
      - Chaperones are paid by the studio so they stay quiet.
      - Producers just bend the limits on hours.
    rebuttals:
      - text: Those failures had causes that we can fix, such as unchecked staff and minders who answered to the producer. When a school fails at safeguarding we tighten the checks, and we keep the school.
  - id: school-plays
    side: for
    answer_only: true
    label: amateur drama
    claim: Children can still act in school plays and drama clubs.
    paraphrases:
      - I'm only banning paid professional work.
      - They can learn confidence in youth theatre.
      - Nobody is cancelling the nativity.
    rebuttals:
      - text: A school play has the rehearsals, the nerves and the adults in charge, with no licence and no pay. You leave the gifted child the same activity, and take away the best teachers and the reward.
  - id: can-wait
    side: for
    answer_only: true
    label: waiting until adulthood
    claim: Talented children can wait until they are adults to act.
    paraphrases:
      - The career will still be there at eighteen.
      - Plenty of great actors started late.
      - We make future doctors and pilots wait too.
    rebuttals:
      - text: Nobody can wait until eighteen to play Matilda. For many children this is something to love now, and it need not lead to a career to be worth doing.
  - id: money-no-cure
    side: for
    answer_only: true
    label: the lure of the money
    claim: A trust fund does not make up for a lost childhood.
    paraphrases:
      - Coogan accounts only protect a small slice.
      - Most child actors earn next to nothing anyway.
      - Being paid doesn't make child labour okay.
    rebuttals:
      - text: A few weeks on a set do not use up a childhood. If too little of the fee reaches the child, lock all of it away for her, since a ban leaves her with none.
  - id: only-entertainment
    side: for
    answer_only: true
    label: mere entertainment
    claim: No film is worth putting a child at risk.
    paraphrases:
      - Our entertainment matters less than their welfare.
      - I can live without Home Alone.
      - Even one abused child is too high a price for movies.
    rebuttals:
      - text: No football match or camping trip is worth a harmed child either, and we make those safe without ending them. Acting is also for the child, who is often having the time of her life.
  - id: cannot-say-no
    side: for
    answer_only: true
    label: children eager to please
    claim: Children say that they love acting because adults want them to.
    paraphrases:
      - Kids will say anything to please mum.
      - Jennette McCurdy never wanted to act.
      - A child can't quit when a whole crew depends on them.
    rebuttals:
      - text: Some children are pushed, so have an independent officer ask each one in private and give her the right to stop. A ban ignores what every child says, including those who mean it.
  - id: sexualised
    side: for
    answer_only: true
    label: unwanted adult attention
    claim: Child actors are exposed to inappropriate attention from strangers.
    paraphrases:
      - Millie Bobby Brown was hounded by creeps online.
      - They get stalkers and disturbing fan mail.
      - The press treats young stars as if they were adults.
    rebuttals:
      - text: The wrong there is done by adults, and the law should come down on them. We can keep young performers off social media and out of the press without making them give up what they love.
  - id: set-accidents
    side: for
    answer_only: true
    label: accidents on set
    claim: Film sets are physically dangerous places for children.
    paraphrases:
      - Two children died making the Twilight Zone movie.
      - There are stunts, explosives and heavy equipment.
      - Directors cut corners on safety to get the shot.
    rebuttals:
      - text: Putting a child near a dangerous stunt is already against the law, and doubles and effects do that work. A supervised set is safer than most rugby pitches.
  - id: cover-online
    side: for
    answer_only: true
    label: covering online work
    claim: A ban can cover online channels and foreign productions too.
    paraphrases:
      - I'd include kidfluencers and family vloggers.
      - Just refuse to show films made with children abroad.
      - You can't hide a child actor, they're on the screen.
    rebuttals:
      - text: Then you are banning most of the world's films and policing family videos. A law that wide will not be enforced, and the licensed work that we can inspect is all that it will stop.
  - id: not-a-hobby
    side: for
    answer_only: true
    label: a job and not a hobby
    claim: Professional acting differs from sport because adults profit from the child.
    paraphrases:
      - Football practice doesn't come with a contract and a studio.
      - We don't let kids work in factories so why on sets?
      - Hollywood gets an exemption no other employer has.
    rebuttals:
      - text: Factory work was banned because it broke children's health and kept them from school. A few licensed hours of make-believe with a tutor on hand does neither, whoever sells the tickets.
  - id: industry-babies
    side: for
    answer_only: true
    label: babies on set
    claim: Babies and toddlers gain nothing from being used in productions.
    paraphrases:
      - A baby can't have a passion for acting.
      - They make infants cry on purpose for a scene.
      - Newborn twins are passed round under hot lights like props.
    rebuttals:
      - text: A baby is on set for minutes, with a parent a step away, and dolls do the rest. If you want a stricter rule for infants, that is no reason to stop a keen twelve-year-old.
  - id: coogan
    side: against
    answer_only: true
    label: protected earnings
    claim: The law can keep a child actor's pay safe from parents.
    paraphrases:
      - That's what the Coogan law is for.
      - Put all the earnings in a trust until eighteen.
      - An independent trustee removes the motive to exploit them.
    rebuttals:
      - text: Parents still draw fees as managers and chaperones, and still crave the fame. A locked account guards the money and does nothing for the child who earns it.
  - id: set-tutors
    side: against
    answer_only: true
    label: tutors on set
    claim: Child actors keep up their education with tutors on set.
    paraphrases:
      - They have to do hours of school every day by law.
      - Emma Watson still went to university.
      - You can film in the summer holidays.
    rebuttals:
      - text: A tutor in a trailer gets a tired child in scraps between takes, and is paid by the people who want her back on set. The rare star with good grades does not make that a school.
  - id: classics
    side: against
    answer_only: true
    label: films that we would lose
    claim: Many beloved films and shows could not exist under a ban.
    paraphrases:
      - No Harry Potter, no ET, no Stranger Things.
      - Imagine Matilda or Annie without kids.
      - Family films would disappear.
    rebuttals:
      - text: The films already made will stay, and new ones can be animated or cast older, as many favourites are. Loving a film gives us no claim on the childhood of the person in it.
  - id: fakes-fail
    side: against
    answer_only: true
    label: unconvincing substitutes
    claim: Adults and computer effects cannot replace real children.
    paraphrases:
      - CGI kids look creepy.
      - A thirty year old playing a schoolgirl is ridiculous.
      - AI children cost a fortune and small studios can't afford them.
    rebuttals:
      - text: Effects get better and cheaper every year, and a ban would speed that up. Until then the price is a less convincing scene, which I will gladly pay to spare a real child.
  - id: family-decides
    side: against
    answer_only: true
    label: the family's decision
    claim: Parents are best placed to decide whether their child should act.
    paraphrases:
      - It's not the government's business.
      - Most stage parents are loving and supportive.
      - If the child and the family agree who are you to say no?
    rebuttals:
      - text: This is the one decision in which the parent stands to gain money and fame from saying yes. We do not let families consent to other child labour, for just that reason.
  - id: abuse-everywhere
    side: against
    answer_only: true
    label: abuse in other places
    claim: Abuse happens in schools and churches too, and we keep those.
    paraphrases:
      - Punish the predators not the kids.
      - Bad adults are the problem, not acting.
      - Pushy parents would just push them into something else.
    rebuttals:
      - text: Children need schools, so we run that risk and guard against it. No child needs a film set, and few places give one adult such power over a family's dreams.
  - id: times-changed
    side: against
    answer_only: true
    label: a changed industry
    claim: The worst stories about child actors come from a past era.
    paraphrases:
      - Judy Garland was eighty years ago.
      - Since MeToo sets have welfare officers and therapists.
      - Hours are strictly limited nowadays.
    rebuttals:
      - text: Every generation is told that the bad days are over, and then its own child stars grow up and speak. We will hear about today's sets in twenty years.
  - id: camera-tricks
    side: against
    answer_only: true
    label: shielding children from dark scenes
    claim: Directors can film dark scenes without the child understanding them.
    paraphrases:
      - The boy in The Shining didn't know it was a horror film.
      - It's all editing and body doubles.
      - Kids know the difference between pretend and real.
    rebuttals:
      - text: Editing can hide the monster, but the child must still produce the terror, take after take. Whether she is shielded depends on the kindness of a director who is running late.
  - id: filming-abroad
    side: against
    answer_only: true
    label: productions moving abroad
    claim: Studios would take their productions and jobs to other countries.
    paraphrases:
      - Our film industry would lose billions.
      - They'd just shoot in Eastern Europe.
      - Crews and theatres here would be out of work.
    rebuttals:
      - text: Most productions can manage without a child, and would stay for the crews and studios. Every child labour law was told that the work would go abroad, and we were right to pass them.
  - id: where-line
    side: against
    answer_only: true
    label: where the ban stops
    claim: A ban on child acting has no sensible boundary.
    paraphrases:
      - Is the school nativity illegal now?
      - What about a kid's own YouTube channel?
      - Are you really stopping a seventeen year old from being an extra?
    rebuttals:
      - text: The line is paid work for a commercial production, below the age at which we allow other jobs. Employment law draws that line every day without troubling a school play.
  - id: early-start
    side: against
    answer_only: true
    label: starting young
    claim: Great actors often need to start their careers as children.
    paraphrases:
      - Jodie Foster and Leonardo DiCaprio began as kids.
      - You can't build the skills and contacts if you start at eighteen.
      - We'd lose the next generation of stars.
    rebuttals:
      - text: Alan Rickman was past forty when he made his first feature film. Children can train all they like, and if nobody may work early then nobody falls behind.
  - id: only-rich-train
    side: against
    answer_only: true
    label: a way in for poorer children
    claim: Paid parts are a poor child's only way into acting.
    paraphrases:
      - Otherwise only kids who can afford drama school will make it.
      - Open castings find working class talent.
      - One role can lift a whole family out of poverty.
    rebuttals:
      - text: Auditions already favour families with a car, a spare parent and money for agents. Give poor children free drama lessons, and do not make them the breadwinner.
