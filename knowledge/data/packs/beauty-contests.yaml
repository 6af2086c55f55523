format: 1
id: beauty-contests
motion: We should ban beauty contests
topic_side: against
same: [We should ban beauty pageants, We should abolish beauty contests, We should abolish beauty pageants, We should ban beauty competitions, Beauty pageants should be illegal, Beauty contests do more harm than good, Beauty pageants do more harm than good, Beauty contests are harmful, We oppose beauty contests, We regret beauty pageants]
opposite: [We should allow beauty contests, We should keep beauty pageants, We support beauty contests, Beauty pageants do more good than harm]
author: model-written
points:
  - id: objectification
    side: for
    label: women as objects
    claim: Beauty contests treat women as objects to be looked at and scored.
    principle: objectification/second
    paraphrases:
      - Pageants are sexist and degrading.
      - It is a cattle market with sashes.
      - They tell girls that appearance is all that matters.
      - Parading in a swimsuit for judges reduces a person to her body.
    paths:
      - chain: beauty contests | + encourage | objectification | - erodes | respect for women
        because: audiences are invited to give strangers marks for their bodies
        starts: topic
        ends: good
    impact: The habit of rating women does not stay in the theatre. It follows women who never entered into the office and down the street.
    rebuttals:
      - kind: deny
        text: Admiring someone's looks does not make her an object. Contestants are named, interviewed and cheered as people, much as dancers and gymnasts are.
      - kind: turn
        text: You say that pageants ignore women's minds, and then you overrule what those minds have decided. Treating entrants as things to be rescued is the deeper insult.
    defence: A gymnast is scored for what she does. A contestant can give the best interview of the night and lose for the shape of her legs.
    question: If the contest is about the whole person, could a plain woman ever win it?
  - id: body-image
    side: for
    label: impossible beauty standards
    claim: Beauty contests make ordinary girls feel ashamed of their bodies.
    principle: medias-impact/second
    paraphrases:
      - Pageants promote an unrealistic ideal of beauty.
      - Teenagers compare themselves with the winners and feel ugly.
      - They wreck the self-esteem of young viewers.
      - Only the tall and thin ever get the crown.
    paths:
      - chain: beauty contests | + promote | unrealistic ideals | - damage | self-esteem
        because: one rare body shape is crowned year after year
        starts: topic
        ends: good
    impact: A girl who learns at twelve that her body is wrong can spend decades trying to correct it.
    rebuttals:
      - kind: shrink
        text: A teenager sees filtered faces on her phone all day, and a pageant perhaps once a year. Cancel the pageant and her body image will be just where it was.
      - kind: turn
        text: Contests can widen the idea of beauty as well as narrow it. There are pageants for larger, older and disabled women, and your ban closes those too.
    defence: A photograph only hints at what is beautiful. A pageant announces a verdict, with judges and a national title to back it up.
    question: What should a girl conclude when nobody shaped like her ever reaches the final?
  - id: health
    side: for
    label: contestants' health
    claim: Pageants push contestants into dangerous dieting and surgery.
    principle: public-health/first
    paraphrases:
      - Entrants starve themselves to win.
      - Beauty contests cause anorexia and bulimia.
      - Competitors feel they need implants and nose jobs.
      - Young women take slimming pills to fit the gown.
    paths:
      - chain: beauty contests | + reward | extreme dieting | + triggers | eating disorders
        because: entrants know that a little extra weight can cost the title
        starts: topic
        ends: bad
    impact: The show lasts one evening. An eating disorder can last a lifetime, and it can kill.
    rebuttals:
      - kind: shrink
        text: Jockeys and ballet dancers face pressure over their weight too. The answer to dangerous dieting is medical checks, and pageants can have them.
      - kind: deny
        text: Judges are not looking for someone who seems starved or ill. Plenty of entrants prepare with nothing more than exercise and sensible meals.
    defence: A check on the day cannot see the months of hunger before it. While the body is what gets marked, entrants will do whatever changes it.
    question: When her rivals are all dieting and having surgery, how does a contestant refuse and still win?
  - id: children
    side: for
    label: children in pageants
    claim: Pageants make children compete on their looks before they can choose for themselves.
    principle: parental-rights/second
    paraphrases:
      - Pushy parents force their kids on stage.
      - Little girls are put in make-up and fake tan.
      - Child pageants steal childhood.
      - Toddlers cannot consent to being ranked on prettiness.
    paths:
      - chain: beauty contests | + fuel | parental pressure | - damages | children's wellbeing
        because: families stake money and pride on a daughter's face
        starts: topic
        ends: good
    impact: A child who loses a race can train harder. A child who loses a pageant has been told that she herself is not good enough.
    rebuttals:
      - kind: shrink
        text: Protecting children calls for a minimum age. It gives you no reason to stop a grown woman from entering a pageant.
      - kind: deny
        text: Many children simply love dressing up and performing. The damage comes from an overbearing parent, who would be just as overbearing at a dance class.
    defence: The children's circuit exists because there is an adult crown to aim for. Set an age limit and the coaching still starts years before it.
    question: How would you explain to a six-year-old why the judges preferred another girl's face?
  - id: exploitation
    side: for
    label: the power of organisers
    claim: Pageant organisers exploit the young women who depend on their favour.
    principle: the-vulnerable/first
    paraphrases:
      - Contestants get harassed by judges and sponsors.
      - The owners get rich while entrants go into debt.
      - Winners sign contracts that control their whole lives.
      - Nobody dares complain about backstage abuse.
    paths:
      - chain: beauty contests | + create | unchecked power | + invites | exploitation
        because: a few insiders pick the winner on taste alone
        starts: topic
        ends: bad
    impact: Most entrants pay for the fees, the gowns and the coaching, and leave with nothing. Anyone who objects to her treatment risks all that she has spent.
    rebuttals:
      - kind: shrink
        text: Harassment and fraud by pageant organisers are already against the law. Pursue the people who do it, as we would in film or sport.
      - kind: turn
        text: Ban pageants and the same hopefuls go to private castings and unlisted shows. Organisers would have more power there, and fewer witnesses.
    defence: A runner who complains still has her time on the clock. Beauty is a matter of opinion, so a contestant can be punished and never prove it.
    question: Would you report the man who was about to choose the winner?
  - id: narrow-ideal
    side: for
    label: one ideal of womanhood
    claim: Beauty contests hold up an outdated idea of what a woman should be.
    principle: gender-equality/first
    paraphrases:
      - Pageants reinforce gender stereotypes.
      - The perfect woman is shown as young, single and smiling.
      - Mothers and married women get shut out of these competitions.
      - They are a relic of an age when wives were meant to be decorative.
    paths:
      - chain: beauty contests | + reinforce | gender stereotypes | - hold back | equality
        because: the title goes to whoever seems most graceful and agreeable
        starts: topic
        ends: good
    impact: When the woman chosen to represent a country is chosen for being pleasing, girls learn that pleasing people is their job.
    example: Veronika Didusenko lost her Miss Ukraine title because she had been married and had a child.
    rebuttals:
      - kind: deny
        text: Pageants have moved on with their audiences. Miss Universe now admits wives and mothers, and doctors and soldiers compete for national titles.
      - kind: outweigh
        text: Some women like an old-fashioned, glamorous kind of femininity. A state that outlaws it is dictating womanhood far more forcefully than any pageant judge.
    defence: The entry rules change, and the test stays the same. She may be a doctor now, so long as she looks lovely in an evening gown.
    question: Why should a woman with a medical degree need a gown and a tiara to be celebrated?
  - id: choice
    side: against
    label: a woman's own choice
    claim: Adult women have the right to decide whether to enter a beauty contest.
    principle: objectification/first
    paraphrases:
      - Nobody is forced to take part.
      - It is her body and her decision.
      - Telling women not to compete is patronising.
      - If you dislike pageants, just don't watch them.
    impact: Women fought hard to stop the law from policing how they show their bodies. A ban hands that power back.
    rebuttals:
      - kind: outweigh
        text: The contestant chooses to enter, but she does not choose for everyone else. All the women who are then measured against her never signed the form.
      - kind: deny
        text: Many entrants were put on the circuit as children and praised for little else. That is a thin sort of free choice.
    defence: All our ambitions are shaped by how we grew up. If that cancels a woman's consent to a pageant, it cancels her consent to anything.
    question: What do you know about a contestant's interests that she does not?
  - id: opportunity
    side: against
    label: scholarships and careers
    claim: Beauty contests open doors to education and careers.
    paraphrases:
      - Prize money pays for university.
      - Winning can lift a family out of poverty.
      - Lots of actresses and presenters got their start in pageants.
      - It is a way to get noticed if you have no connections.
    paths:
      - chain: beauty contests | + provide | career opportunities | + support | financial independence
        because: unknown entrants are seen by agents and sponsors
        starts: topic
        ends: good
    impact: A well-connected woman has other ways in. A ban takes the ladder from the one in a small town who had only this.
    example: Priyanka Chopra began her film career after winning Miss World.
    rebuttals:
      - kind: shrink
        text: You remember the few winners who became stars. Most entrants spend more on gowns and fees than they ever win back.
      - kind: turn
        text: A scholarship that depends on a woman's figure is the very injustice I object to. It tells clever girls that the way to college is to be pretty.
    defence: Closing a pageant does not create a fairer scholarship in its place. The sponsors leave, and the student has one chance fewer.
    question: What are you offering the woman who was going to pay her tuition with that prize?
  - id: confidence
    side: against
    label: confidence and skills
    claim: Competing in pageants builds confidence and skills that last.
    paraphrases:
      - Contestants say they feel empowered.
      - They learn public speaking and poise.
      - Shy young women come out of their shells on stage.
      - Preparing teaches discipline and how to handle an interview.
    paths:
      - chain: beauty contests | + teach | public speaking | + builds | self-confidence
        because: entrants must answer hard questions before a full hall
        starts: topic
        ends: good
    impact: You need not win to gain from it. A woman who has faced that stage can face any job interview.
    rebuttals:
      - kind: turn
        text: Confidence that rests on being judged beautiful is fragile. Everyone but the winner goes home wondering which part of her was wrong.
      - kind: shrink
        text: Drama, sport and debating all teach poise and discipline. None of them asks for your measurements first.
    defence: People grow through the things that they actually enjoy. Many women who love the glamour of a pageant would never join a debating club.
    question: When former contestants say that it made them bolder, why do you not believe them?
  - id: causes
    side: against
    label: charity and campaigning
    claim: Pageants give women a platform for good causes.
    paraphrases:
      - Beauty queens raise a lot of money for charity.
      - Titleholders spend their year volunteering.
      - Winners become role models who speak out on social issues.
      - The crown draws attention to problems that get ignored.
    paths:
      - chain: beauty contests | + promote | charitable giving | + supports | local communities
        because: entrants are expected to champion a cause and raise funds
        starts: topic
        ends: good
    impact: A title gets a young woman into schools, studios and ministers' offices that would otherwise never hear from her.
    example: Miss World makes charity projects part of the contest, under the name Beauty with a Purpose.
    rebuttals:
      - kind: shrink
        text: The charity work is a respectable wrapping for a show about looks. A concert or a fun run can raise the money without ranking anybody's body.
      - kind: turn
        text: A pageant hands the microphone only to women who have passed a beauty test. That teaches everyone that the rest are not worth hearing.
    defence: Glamour draws cameras that a worthy cause cannot draw alone. The hospice that gets the cheque is helped, whatever you think of the tiara.
    question: Who is better off when a titleholder's year of fundraising is cancelled?
  - id: natural-gifts
    side: against
    label: competing on natural gifts
    claim: Competing on beauty is as legitimate as competing on strength or intelligence.
    principle: merit/first
    paraphrases:
      - We reward athletes for their bodies too.
      - There is nothing wrong with celebrating good looks.
      - By that logic you would ban modelling and bodybuilding.
      - Being attractive is a talent that takes work like any other.
    impact: If the state may decide which human qualities are fit to admire, no fashion show or bodybuilding contest is safe.
    rebuttals:
      - kind: deny
        text: Sport and chess reward something that you do, and practice makes you better. A beauty contest mostly rewards the face that you were born with.
      - kind: outweigh
        text: Nobody expects every woman to sprint like a champion, but every woman is judged on her looks. That is why a beauty prize does harm that a medal does not.
    defence: A basketball player did not earn his height either. Every contest mixes luck with effort, and pageants take months of training.
    question: Why may a bodybuilder be scored on a stage when a beauty queen may not?
  - id: reform
    side: against
    label: modernising pageants
    claim: Pageants can be reformed without being banned.
    principle: fixable/first
    paraphrases:
      - Just drop the swimsuit round.
      - Modern contests judge talent and personality as well.
      - Set an age limit and proper welfare rules.
      - They are already becoming more diverse and inclusive.
    paths:
      - chain: keeping pageants legal | + allows | public scrutiny | + drives | reform
        because: a televised show has to answer to viewers and sponsors
        starts: opposite
        ends: good
    impact: Reform removes the worst rounds and rules, and leaves towns and contestants with an event that they love.
    example: Miss America dropped its swimsuit round.
    rebuttals:
      - kind: deny
        text: You can change the rounds, but you cannot take the judging of looks out of a beauty contest. If you did, it would be a talent show, and nobody wants to ban those.
      - kind: turn
        text: A modernised pageant asks women to be brilliant and charitable, and still thin and flawless. That makes the ideal even harder to live up to.
    defence: Looks can be one part of a contest without being all of it, as they are in acting. Pageants have changed whenever their audiences demanded it.
    question: What harm is left in a pageant for adults, with no swimsuits and no size limits?
