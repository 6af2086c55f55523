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
      - chain: beauty contests | + normalise | rating women's bodies | + feeds | street harassment
        because: men see it done on television as family entertainment
        starts: topic
        ends: bad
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
      - chain: beauty contests | + encourage | constant comparison | + feeds | anxiety
        because: girls watch even the loveliest women being marked down for flaws
        starts: topic
        ends: bad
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
      - chain: beauty contests | + encourage | cosmetic surgery | - endangers | young women's health
        because: a rival with a reshaped nose may take the crown
        starts: topic
        ends: good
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
      - chain: beauty contests | + encourage | sexualised costumes | - damage | girls' self-image
        because: judges reward children for looking like grown women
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
      - chain: beauty contests | + enforce | silence | + protects | abusers
        because: an entrant who complains can be dropped with no reason given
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
      - chain: beauty contests | + glorify | youthful looks | - overshadow | women's achievements
        because: the winner is nearly always in her teens or twenties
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
  - id: colourism
    side: for
    label: prizes for pale skin
    claim: Beauty contests reward pale skin and Western features.
    paraphrases:
      - Pageants push Eurocentric standards.
      - Look how fair every Miss India finalist is.
      - They sell skin bleaching to dark-skinned girls.
    paths:
      - chain: beauty contests | + promote | skin bleaching | - damages | women's health
        because: the crown so often goes to the palest face on stage
        starts: topic
        ends: good
    impact: A girl learns that the face chosen to stand for her own country looks nothing like hers, and the chemist sells her the cure.
    rebuttals:
      - kind: turn
        text: A dark-skinned winner challenges that prejudice in front of millions. When Zozibini Tunzi won Miss Universe with her natural hair, girls across Africa saw it.
      - kind: deny
        text: The prejudice about skin is far older than pageants, and lives in films and marriage adverts. It would carry on untouched by a ban.
    defence: Such a winner makes headlines because she is the exception. The local heats have already sent most women who look like her home.
    question: Why should any panel be allowed to declare one people's features the most beautiful?
  - id: entry-rules
    side: for
    label: rules about purity
    claim: Pageants police the private lives of the women who enter.
    principle: gender-equality/first
    paraphrases:
      - You can be disqualified for being married or a mother.
      - Winners lose the crown over old photos.
      - The contracts tell them who to date and how to behave.
    paths:
      - chain: beauty contests | + enforce | purity rules | - undermine | women's independence
        because: sponsors want a winner who seems single and spotless
        starts: topic
        ends: good
    impact: The message to every woman watching is that having a child or a past has lowered her value.
    example: A Miss Ukraine was stripped of her title when organisers learned that she was a divorced mother.
    rebuttals:
      - kind: shrink
        text: Those rules are already going. Miss Universe now admits wives and mothers, and it took no ban to bring that about.
      - kind: deny
        text: Anyone who fronts a brand signs a conduct clause, from footballers to newsreaders. An unfair clause is a matter for employment law.
    defence: No footballer is dropped for becoming a father. The written rule may go, but the judges still reward the same image.
    question: What has being unmarried got to do with any talent that you say these contests reward?
  - id: costs
    side: for
    label: the cost of competing
    claim: Pageants drain money from hopeful entrants who will never win.
    principle: the-vulnerable/first
    paraphrases:
      - Entry fees, gowns and coaches cost thousands.
      - Families go into debt for a plastic crown.
      - It's pay to play and only the organisers profit.
    paths:
      - chain: beauty contests | + drive | spending on gowns | + leads to | family debt
        because: each entrant has to outshine whatever her rivals have bought
        starts: topic
        ends: bad
    impact: The prize is paid for by the losers, and many of them entered because they needed money for college.
    rebuttals:
      - kind: deny
        text: Riding, ballet and golf swallow fortunes too, and most who pay never win. People are buying a hobby that they enjoy.
      - kind: shrink
        text: Many entrants find a local sponsor and borrow the dress. Where fees are a swindle, we can cap them and make organisers publish the prizes.
    defence: Golf is not sold to poor girls as their way to a degree. Pageants advertise an opportunity and deliver a bill.
    question: How many entrants ever win back what they spent?
  - id: public-signal
    side: for
    label: what society honours
    claim: A ban would declare that women's worth does not lie in their looks.
    principle: gender-equality/first
    paraphrases:
      - The law sends a message about our values.
      - We should celebrate scientists and not swimsuits.
      - Crowning the prettiest tells girls that brains come second.
    paths:
      - chain: banning beauty contests | - weakens | the prestige of looks | - narrows | girls' ambitions
        because: no town or nation would crown its prettiest woman any more
        starts: motion
        ends: good
    impact: Children work out what matters by watching who gets the applause. A crown and a national title are very loud applause.
    rebuttals:
      - kind: turn
        text: A ban declares that feminine interests are shameful and that women cannot be trusted to choose. That is a worse lesson than any pageant teaches.
      - kind: deny
        text: Praising one quality does not deny the others. A prize for singing tells nobody that mathematics is worthless.
    defence: Boys are not shown a national champion of being handsome and told to dream of it. This honour is aimed at one sex, and both sexes notice.
    question: Why should the woman who wears her country's name be chosen for her face?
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
    paths:
      - chain: banning beauty contests | + extends | control over women | - erodes | personal freedom
        because: officials would decide how an adult may show her own body
        starts: motion
        ends: good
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
      - chain: beauty contests | + fund | scholarships | + widen | access to university
        because: sponsors put up prize money to be linked with the winner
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
      - chain: beauty contests | + build | lasting friendships | + support | young women's wellbeing
        because: entrants rehearse and travel together for weeks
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
      - chain: beauty contests | + create | well-known campaigners | - break down | harmful taboos
        because: a title brings a year of interviews and school visits
        starts: topic
        ends: bad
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
    paths:
      - chain: beauty contests | + reward | discipline | + builds | character
        because: a winning appearance takes months of training and rehearsal
        starts: topic
        ends: good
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
      - chain: keeping pageants legal | + allows | licensing | + protects | contestants
        because: a lawful organiser can be made to meet conditions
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
  - id: bigger-culprits
    side: against
    label: the real sources of pressure
    claim: Banning pageants would leave the real sources of beauty pressure untouched.
    paraphrases:
      - Instagram and TikTok do far more damage.
      - Hardly anyone watches Miss World now.
      - Models, films and adverts would all carry on.
    paths:
      - chain: banning beauty contests | + breeds | complacency | - delays | action on social media
        because: politicians can claim to have dealt with body image already
        starts: motion
        ends: good
    impact: A girl sees a pageant once a year at most, and filtered faces every hour. She would wake up after your ban to the very same phone.
    rebuttals:
      - kind: outweigh
        text: We can act on pageants and on social media too. A harm does not earn protection because a bigger one exists.
      - kind: deny
        text: A pageant does what no advert does. It ranks real women in public, and makes the result a national honour.
    defence: A ban costs real people their freedom, so it has to buy something. Here the pressure would be just as strong the next morning.
    question: Which teenager will feel better about her body because a show that she never watched has closed?
  - id: unworkable
    side: against
    label: defining a beauty contest
    claim: No law could separate beauty contests from other judging of appearance.
    paraphrases:
      - What about bodybuilding or modelling auditions?
      - They would just rename it a talent show.
      - Are you going to arrest the prom queen?
    paths:
      - chain: banning beauty contests | + creates | vague offences | - threaten | harmless local events
        because: looks count in everything from dance shows to carnival parades
        starts: motion
        ends: good
    impact: The big organisers will hire a lawyer and change the name. It is the village carnival that will be frightened into closing.
    rebuttals:
      - kind: deny
        text: The line is a public competition that awards a title chiefly for looks. Courts see through a change of name all the time.
      - kind: shrink
        text: A few disguised contests may survive, but no broadcaster or sponsor will touch them. Without the glamour, most of the harm is gone.
    defence: Judges need only write poise or presence on the scorecard. You would have to prove what was in their heads.
    question: Does your ban cover a bodybuilding final, and if not, why not?
  - id: underground
    side: against
    label: contests out of sight
    claim: A ban would move beauty contests to places with no safeguards.
    paraphrases:
      - They would just go underground.
      - Girls would enter online or fly abroad.
      - Secret pageants would be far more exploitative.
    paths:
      - chain: banning beauty contests | + encourages | secret contests | + shelter | abusive organisers
        because: women who still want to compete have no lawful stage
        starts: motion
        ends: bad
    impact: An entrant who is mistreated at an illegal event must admit that she was there before she can complain. Most will keep quiet.
    rebuttals:
      - kind: deny
        text: The whole prize of a pageant is public fame. Nobody will train for a year to win a crown that she has to hide.
      - kind: shrink
        text: A few private events would reach a few dozen people. The televised ones reach millions of girls, and those would end.
    defence: Fame is available online from any country. The contest will still be seen, and it will be run by people whom our law cannot reach.
    question: Who checks the entrants' ages at a contest that officially does not exist?
  - id: community-pride
    side: against
    label: pride for overlooked communities
    claim: Pageants let overlooked communities celebrate their own kind of beauty.
    paraphrases:
      - There are plus-size, trans and wheelchair pageants.
      - Miss Black America was a form of protest.
      - Indigenous contests keep dress and language alive.
    paths:
      - chain: beauty contests | + create | diverse role models | - challenge | narrow beauty ideals
        because: any community can set up a stage and crown its own
        starts: topic
        ends: bad
    impact: People who were always told that they were ugly get a hall full of cheers. Your ban closes their stage along with the rest.
    example: Miss Black America was founded in protest at the absence of black women from Miss America.
    rebuttals:
      - kind: turn
        text: Those contests exist because the main ones shut people out. They then rank their own entrants by looks, and make a new set of losers.
      - kind: shrink
        text: Community pageants are a small corner of the business. A festival can honour the same dress and the same people without scoring anybody's body.
    defence: Those communities could have chosen a festival, and they chose a crown. Being called beautiful in public was the very thing that they had been denied.
    question: Would you tell the entrants in a wheelchair pageant that their evening is degrading?
  - id: pressured-choice
    side: for
    answer_only: true
    label: a pressured choice
    claim: The choice to enter a pageant is shaped by lifelong pressure.
    paraphrases:
      - It's not a free choice when you were raised to be pretty.
      - That is just internalised misogyny.
      - They've been conditioned by the patriarchy.
    rebuttals:
      - text: Every ambition is shaped by upbringing, including yours and mine. If a woman's choice counts only when you approve of it, she has no choice at all.
  - id: others-harmed
    side: for
    answer_only: true
    label: women who never entered
    claim: Pageants affect women who never agreed to take part.
    paraphrases:
      - The contestant consents but the girl watching doesn't.
      - Your freedom ends where it harms others.
      - One woman's choice sets back all women.
    rebuttals:
      - text: By that rule any woman could be ordered to cover up for the good of the rest. Being seen and admired is not an injury to other people.
  - id: scholarship-strings
    side: for
    answer_only: true
    label: scholarships for looks
    claim: Nobody should have to parade in a swimsuit to afford an education.
    paraphrases:
      - Give scholarships for grades instead.
      - There are other ways to build confidence and a career.
      - Try debating or sport if you want skills.
    rebuttals:
      - text: Those other routes exist already, and these women picked the one that suits them. A ban creates no new scholarship or career, and only removes some.
  - id: window-dressing
    side: for
    answer_only: true
    label: charity as decoration
    claim: The talent and charity rounds are only a cover for judging looks.
    paraphrases:
      - Beauty with a purpose is PR.
      - They get twenty seconds to say world peace.
      - If it's about personality why are the winners all thin and gorgeous?
    rebuttals:
      - text: Looks count, and nobody hides it. Among finalists who are all beautiful it is the interview that decides, and the money that they raise is just as real.
  - id: reform-cosmetic
    side: for
    answer_only: true
    label: reforms that change little
    claim: Reform cannot fix a contest whose whole purpose is ranking looks.
    paraphrases:
      - Dropping the swimsuit round changed nothing.
      - One plus-size entrant is tokenism.
      - They've had decades to modernise.
    rebuttals:
      - text: Pageants have dropped age limits, admitted mothers and rewritten their scoring. If none of that counts, your objection is to admiring beauty at all, and that is no business of the law.
  - id: not-sport
    side: for
    answer_only: true
    label: beauty is no skill
    claim: Beauty is luck and is not an achievement like sport.
    paraphrases:
      - You can't train your bone structure.
      - Athletes are judged on what they do and not how they look.
      - It's a genetic lottery with subjective scoring.
    rebuttals:
      - text: A basketball player did not earn his height either. Every contest mixes luck with work, and a pageant takes fitness, stagecraft and nerve.
  - id: france
    side: for
    answer_only: true
    label: limits that already exist
    claim: Some places have already acted against beauty contests.
    paraphrases:
      - France moved to ban child pageants.
      - The Netherlands scrapped its national contest.
      - The BBC stopped showing Miss World years ago.
    rebuttals:
      - text: Protecting children is one thing, and an organiser or a channel choosing to stop is another. Neither is a precedent for forbidding grown women to compete.
  - id: target-organisers
    side: for
    answer_only: true
    label: punishing only organisers
    claim: The ban would fall on organisers and leave contestants alone.
    paraphrases:
      - I'm not arresting any women.
      - We fine the promoters and broadcasters.
      - Just refuse them venues and sponsorship.
    rebuttals:
      - text: Closing every stage takes a woman's choice away as surely as fining her. You have only arranged not to have to face her in court.
  - id: start-somewhere
    side: for
    answer_only: true
    label: one step among many
    claim: Other sources of beauty pressure are no excuse for pageants.
    paraphrases:
      - Yes Instagram is bad too but we have to start somewhere.
      - That's whataboutism.
      - I would regulate modelling as well.
    rebuttals:
      - text: You have started with the weakest influence because it is the easiest to hit. Either the ban stops there and achieves nothing, or it spreads to every catwalk and camera.
  - id: double-standard
    side: for
    answer_only: true
    label: a test set for women
    claim: Beauty contests put a burden on women that men do not bear.
    paraphrases:
      - Where are the men in swimsuits?
      - Nobody has heard of Mister World.
      - It's all run by men for the male gaze.
    rebuttals:
      - text: Men are scored on their bodies at every bodybuilding show, and pageant audiences are largely women. It is an odd equality that closes a field because women lead it.
  - id: trolling
    side: for
    answer_only: true
    label: public humiliation
    claim: Pageant contestants are publicly shamed and abused.
    paraphrases:
      - They get torn apart online.
      - Trump mocked a Miss Universe for her weight.
      - Losing on your looks leaves girls depressed.
    rebuttals:
      - text: Women in politics and sport are abused in the same way. We should go after the bullies, because removing women from the stage gives them what they want.
  - id: relic
    side: for
    answer_only: true
    label: a relic of the past
    claim: Beauty contests are a relic that few people would miss.
    paraphrases:
      - It's the twenty-first century.
      - Ratings have collapsed anyway.
      - Tradition is no excuse, we dropped freak shows too.
    rebuttals:
      - text: If people are losing interest, pageants will close by themselves. Being old-fashioned is no offence, and those who still love them are entitled to carry on.
  - id: children-only
    side: against
    answer_only: true
    label: an age limit instead
    claim: We can ban child pageants and leave adults alone.
    paraphrases:
      - Just make it eighteen plus.
      - Toddlers and Tiaras is a separate issue.
      - I agree about kids but not grown women.
    rebuttals:
      - text: An age limit keeps children off the stage and leaves them in the audience. While the adult crown is there to be won, girls will start dieting for it years before.
  - id: whole-person
    side: against
    answer_only: true
    label: more than looks
    claim: Modern pageants judge talent and intelligence as well as looks.
    paraphrases:
      - Miss America dropped the swimsuit round.
      - Contestants are doctors and lawyers now.
      - The interview counts for most of the score.
    rebuttals:
      - text: Then a plain woman with the best answers should often win, and she never does. All that has changed is that entrants must now be brilliant as well as thin.
  - id: switch-off
    side: against
    answer_only: true
    label: nobody has to watch
    claim: People who dislike pageants can simply ignore them.
    paraphrases:
      - If you don't like it don't watch.
      - Being offended is no reason for a ban.
      - The government isn't the taste police.
    rebuttals:
      - text: A woman can switch off the show and still be rated by the men who watched it. The standard follows her to school and to work.
  - id: empowering
    side: against
    answer_only: true
    label: feeling empowered
    claim: Many contestants find pageants empowering and not degrading.
    paraphrases:
      - Feminism means letting women be feminine.
      - Ask the women themselves, they love it.
      - It's patronising to call them victims.
    rebuttals:
      - text: I believe that the winners enjoy it. Power that a panel grants for your figure, and takes back when you age, belongs to the panel.
  - id: famous-winners
    side: against
    answer_only: true
    label: famous winners
    claim: Many successful women got their start in pageants.
    paraphrases:
      - Look at Priyanka Chopra and Aishwarya Rai.
      - Oprah was a beauty queen.
      - Halle Berry and Gal Gadot began that way.
    rebuttals:
      - text: You can name those few because the thousands who paid and lost are forgotten. Women with that much talent should not have needed a beauty test to be noticed.
  - id: national-passion
    side: against
    answer_only: true
    label: a national passion
    claim: In many countries pageants are a cherished part of the culture.
    paraphrases:
      - The Philippines treats Miss Universe like the World Cup.
      - Venezuelans are proud of their queens.
      - A ban is Western snobbery.
    rebuttals:
      - text: Where pageants matter most, girls are sent to beauty academies and surgeons youngest. Women in those countries have protested against that for decades.
  - id: industry-jobs
    side: against
    answer_only: true
    label: the pageant trade
    claim: Pageants support jobs and bring visitors to host cities.
    paraphrases:
      - Designers and make-up artists depend on them.
      - It's a huge industry.
      - Hosting Miss World boosts tourism.
    rebuttals:
      - text: Dressmakers and stylists will still have weddings, films and theatre. A week of full hotels is a poor price for teaching girls to dislike themselves.
  - id: human-nature
    side: against
    answer_only: true
    label: admiring beauty
    claim: People will always admire beauty whatever the law says.
    paraphrases:
      - It's human nature to like attractive people.
      - We judge looks every day on dating apps.
      - Beauty has been celebrated in art forever.
    rebuttals:
      - text: I am not trying to stop anyone finding a face lovely. Lining women up with numbers and publishing the marks is a business that somebody invented, and we can close it.
  - id: police-abuse
    side: against
    answer_only: true
    label: punishing the abusers
    claim: Abuse in pageants can be handled by rules and prosecutions.
    paraphrases:
      - Harassment is already illegal.
      - Bring in chaperones and health checks.
      - We didn't ban gymnastics or Hollywood after their scandals.
    rebuttals:
      - text: Gymnastics with the abuse removed is still a sport. A pageant with perfect chaperones still pays women to be thin and to please the judges, and that is where the abuse begins.
  - id: complex-causes
    side: against
    answer_only: true
    label: what causes eating disorders
    claim: Pageants are not what causes eating disorders.
    paraphrases:
      - Anorexia is a complex illness with genetic roots.
      - Where's the evidence that a ban improves body image?
      - Contestants promote fitness and healthy living.
    rebuttals:
      - text: An illness can have many causes and still have triggers. Offering a crown for a slim body, and calling it health, is about as clear a trigger as I can imagine.
  - id: expression
    side: against
    answer_only: true
    label: a form of expression
    claim: A pageant is a performance protected by free expression.
    paraphrases:
      - Banning a show is censorship.
      - It's art, like fashion or dance.
      - Only regimes like the Taliban ban women from the stage.
    rebuttals:
      - text: Any woman could still dress, dance and perform as she liked. What ends is the trade in scoring her body, and we regulate harmful trades all the time.
  - id: men-compete
    side: against
    answer_only: true
    label: contests for men
    claim: Men enter beauty contests too, so they are not sexist.
    paraphrases:
      - What about Mister Universe?
      - Male pageants exist.
      - Guys get judged on their physique and nobody complains.
    rebuttals:
      - text: The men's contests are a curiosity, and no boy is raised to think that his future hangs on one. Spreading the same anxiety to men would hardly be a cure.
