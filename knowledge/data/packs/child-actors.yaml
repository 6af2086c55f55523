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
    impact: When a very young child sobs on screen, the tears are often real. Somebody caused them so that we could be entertained.
    rebuttals:
      - kind: deny
        text: The horror is added afterwards, with editing and music. The boy in The Shining did not know that he was making a horror film.
      - kind: shrink
        text: Distressing scenes can be vetted or forbidden one by one. They are no reason to keep a child out of a family comedy.
    defence: Editing can hide the monster, but the fear on the child's face has to come from somewhere. Even in a comedy, a child may have to be humiliated on cue.
    question: If a film is too upsetting for a child to watch, how is it fine for a child to be in it?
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
        because: audiences will still want stories with young characters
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
