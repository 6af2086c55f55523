format: 1
id: pornography
motion: We should ban pornography
topic_side: against
same: [We should ban porn, We should ban all pornography, We should criminalise pornography, We should ban adult films, We should ban the porn industry, Pornography should be illegal, Pornography does more harm than good, Pornography is harmful, We oppose pornography, We regret pornography]
opposite: [Pornography should be legal, We should legalise pornography, We should allow pornography, Pornography does more good than harm]
author: model-written
points:
  - id: exploitation
    side: for
    label: exploited performers
    claim: The pornography industry exploits and coerces its performers.
    principle: the-vulnerable/first
    paraphrases:
      - Porn is linked to trafficking and abuse.
      - Desperate people are pressured into scenes they never agreed to.
      - Producers prey on those who need money.
      - Actors leave the business traumatised.
    paths:
      - chain: pornography | + fuels | exploitation | + causes | lasting trauma
        because: producers profit by pushing newcomers past their limits
        starts: topic
        ends: bad
    impact: Someone who gave in on one bad day is paid once, and then watched by strangers for the rest of their life.
    example: The operators of the GirlsDoPorn website were convicted of sex trafficking.
    rebuttals:
      - kind: turn
        text: A coerced performer can go to the police today. Make the work a crime and reporting the producer means confessing, which is just what an abuser wants.
      - kind: shrink
        text: Many performers now work for themselves and choose what they film. Coercion is already a crime, and it is no reason to ban those who were never coerced.
    defence: A ban can punish producers and distributors and leave performers alone. At present a signed form is enough to make coercion look like a contract.
    question: How can a viewer tell whether the person on the screen felt free to say no?
  - id: objectification
    side: for
    label: degrading women
    claim: Pornography teaches viewers to treat women as objects.
    principle: objectification/second
    paraphrases:
      - Porn is degrading and misogynistic.
      - It normalises sexual violence.
      - Viewers copy the aggression they see on screen.
      - It shows women as bodies that never say no.
    paths:
      - chain: pornography | + normalises | sexual aggression | - endangers | women's safety
        because: popular scenes present humiliation as something that everyone enjoys
        starts: topic
        ends: good
    impact: The cost falls on women who never watched it, and who meet those expectations in their own relationships.
    rebuttals:
      - kind: deny
        text: Adults can tell fantasy from life. Countries that ban pornography are not known for treating women better than those that allow it.
      - kind: shrink
        text: Plenty of pornography degrades nobody, and some has no women in it at all. Your objection is to violent material, which can be restricted by itself.
    defence: People know that adverts are staged, and adverts still work. What is watched again and again for pleasure shapes what feels normal.
    question: Why would pornography be the one kind of media that teaches its audience nothing?
  - id: children
    side: for
    label: children's exposure
    claim: Freely available pornography reaches children and distorts their understanding of relationships.
    principle: adolescent-rights/first
    paraphrases:
      - Kids stumble across porn on their phones.
      - It has become the main sex education for teenagers.
      - Age checks are easy to get round.
      - Minors pick up warped ideas about consent from it.
    paths:
      - chain: pornography | + spreads | myths about consent | - undermine | healthy relationships
        because: free sites are a tap away from any unsupervised phone
        starts: topic
        ends: good
    impact: Children meet it before they have anything to compare it with, and even careful parents cannot control a classmate's phone.
    rebuttals:
      - kind: shrink
        text: Keeping pornography from children calls for age checks, filters and honest teaching. We keep alcohol from children without forbidding it to adults.
      - kind: turn
        text: A legal site can be made to check ages, because it has a business to lose. Ban it and children find the illegal sites, which check nothing.
    defence: A bottle has to be handed over a counter, but a video is copied for free. While it floods the adult internet, it will spill over to children.
    question: Which age check do you trust to stop a determined teenager?
  - id: compulsion
    side: for
    label: compulsive viewing
    claim: Pornography draws many users into a habit that they cannot control.
    principle: freedom-of-choice/second
    paraphrases:
      - Porn is addictive.
      - People try to quit and keep relapsing.
      - Users need more and more extreme material.
      - Heavy watching leaves people depressed and isolated.
    paths:
      - chain: pornography | + encourages | compulsive behaviour | - damages | mental health
        because: sites offer endless novelty at no cost and at any hour
        starts: topic
        ends: good
    impact: Those who are hooked lose sleep, work and self-respect, and are often too ashamed to ask for help.
    rebuttals:
      - kind: shrink
        text: Most people who watch pornography do so now and then, and get on with their lives. The few who lose control need treatment, as compulsive shoppers do.
      - kind: turn
        text: Much of the distress around pornography comes from shame and secrecy. Make it a crime and compulsive users will be even less likely to tell a doctor.
    defence: The habit feeds on instant access. Put real obstacles in the way and many people never form it, and those who want to quit get a chance.
    question: How free is the choice of someone who has tried to stop again and again?
  - id: relationships
    side: for
    label: damage to relationships
    claim: Pornography damages intimacy between real partners.
    principle: sexual-morality/first
    paraphrases:
      - Porn ruins marriages.
      - It creates unrealistic expectations about sex and bodies.
      - Spouses feel betrayed and inadequate.
      - People choose a screen over the person they love.
    paths:
      - chain: pornography | + creates | unrealistic expectations | - undermine | intimacy
        because: staged scenes become the standard that a partner is judged by
        starts: topic
        ends: good
    impact: A partner who never chose any of this is left competing with an endless supply of edited strangers.
    rebuttals:
      - kind: deny
        text: Unhappy couples may turn to pornography, but that does not show that it made them unhappy. Plenty of contented couples watch it too.
      - kind: outweigh
        text: Affairs damage intimacy far more than videos do, and we do not send the police after those. What a couple can accept is for the couple to settle.
    defence: An affair is a private failing. Pornography is an industry that profits from every evening that it takes from a relationship, and industries can be stopped.
    question: If it does no harm to a relationship, why do so many people hide it from their partners?
  - id: non-consensual
    side: for
    label: videos shared without consent
    claim: Legal pornography sites give cover to videos shared without consent.
    principle: right-to-privacy/first
    paraphrases:
      - Revenge porn ends up on mainstream platforms.
      - Hidden camera footage and deepfakes are mixed in with the rest.
      - Victims can never get the clips taken down.
      - The sites make money from recordings of real abuse.
    paths:
      - chain: pornography | + sustains | demand for stolen images | - threatens | privacy
        because: sites earn the same from a clip whoever agreed to it
        starts: topic
        ends: good
    impact: A victim has to find each copy and beg for its removal, knowing that it may be back by morning.
    example: Pornhub removed millions of unverified videos after reports that it hosted recordings of abuse.
    rebuttals:
      - kind: shrink
        text: Sharing intimate videos without consent can be punished by itself. Require proof of consent for every upload, and hold the site liable.
      - kind: turn
        text: A legal site has an address, a bank and a reason to take a stolen video down. After a ban, victims would be pleading with anonymous criminals.
    defence: No moderator can see consent in a video, and a form can be forged. If none may be hosted, no victim has to prove anything to get it removed.
    question: Why should a victim have to prove that she did not agree, one copy at a time?
  - id: liberty
    side: against
    label: consenting adults
    claim: What consenting adults film and watch is their own business.
    principle: sexual-morality/second
    paraphrases:
      - The government should stay out of the bedroom.
      - Watching porn in private hurts nobody.
      - You can't force your morals on other people.
      - Grown-ups can decide for themselves what to look at.
    impact: A ban would make offenders of millions of ordinary people, and give the police a reason to search the most private part of their lives.
    rebuttals:
      - kind: deny
        text: Pornography is a global trade, and not a private act. The viewer has no idea whether the people on the screen freely consented.
      - kind: outweigh
        text: The freedom at stake is a few minutes of entertainment. That weighs little against the people who are hurt in making it and by what it teaches.
    defence: Where consent is in doubt, demand proof of it. Your ban applies even when everyone involved is plainly willing.
    question: If an act is legal for two adults to do, why should it be a crime for them to film it?
  - id: underground
    side: against
    label: driving it underground
    claim: A ban would hand pornography to criminals who follow no rules.
    principle: black-market/second
    paraphrases:
      - It would just move to the dark web.
      - Performers would lose health testing and legal protection.
      - A regulated industry is safer than a black market.
      - Illegal producers won't check age or consent.
    paths:
      - chain: banning pornography | + creates | a black market | + fuels | exploitation
        because: demand stays high after the lawful studios close
        starts: motion
        ends: bad
    impact: Performers would lose contracts, health checks and the option of calling the police. Viewers would be sent to sites that host far worse.
    rebuttals:
      - kind: shrink
        text: Some pornography would go underground, but most viewers are casual and would not follow it. A far smaller market needs far fewer people to exploit.
      - kind: deny
        text: The legal trade is hardly governed by rules now. Mainstream sites have carried stolen and coerced videos for years at a time.
    defence: Legal sites cleaned up when card companies and courts leaned on them. Nobody has that hold over a criminal network.
    question: Who checks a performer's age and consent once every producer is an outlaw?
  - id: expression
    side: against
    label: censoring sexual expression
    claim: A ban on pornography would censor art, education and minority voices.
    principle: offensive-speech/first
    paraphrases:
      - Porn is protected as free speech.
      - Who decides what counts as obscene?
      - Novels, films and health advice would be caught too.
      - Obscenity laws always get used against gay people.
    paths:
      - chain: banning pornography | + empowers | censors | - stifle | artistic freedom
        because: no definition cleanly separates the erotic from the obscene
        starts: motion
        ends: good
    impact: The first things to be seized are those that shock the official in charge, and that usually means the work of minorities.
    example: Penguin was prosecuted for obscenity for publishing Lady Chatterley's Lover.
    rebuttals:
      - kind: deny
        text: A law can cover real sex acts filmed for sale, and exempt art and teaching. Film classifiers draw that line every day.
      - kind: outweigh
        text: A few borderline films might lose a scene, with every idea in them intact. That is a small loss beside the harm of a mass trade in pornography.
    defence: An exemption for art leaves a prosecutor deciding what art is. Publishers and platforms will remove anything near the line before they risk finding out.
    question: What definition of pornography would you trust your most prudish opponent to enforce?
  - id: unenforceable
    side: against
    label: enforcing a ban online
    claim: A pornography ban could not be enforced without spying on everyone.
    principle: enforceability/second
    paraphrases:
      - People will just use a VPN.
      - The sites are hosted abroad, so you can't shut them.
      - Police would have to monitor everybody's browsing.
      - There is too much porn out there ever to remove.
    paths:
      - chain: banning pornography | + invites | mass surveillance | - erodes | privacy
        because: the offence takes place at home on a personal phone
        starts: motion
        ends: good
    impact: Either the law is a joke, or the state reads our screens. Both ways, officers are taken off cases with real victims.
    rebuttals:
      - kind: deny
        text: Nobody needs to watch the viewer. Cut pornography sites off from card payments, advertisers and search results, and the business withers.
      - kind: shrink
        text: Determined people will get round a block, as they get round every law. Making pornography hard to stumble on still protects most of those I worry about.
    defence: Pirated films have no lawful payments either, and they are everywhere. Files that already exist will simply move into private chats.
    question: How will you stop it being shared in encrypted messages without reading them?
  - id: livelihood
    side: against
    label: performers' own choices
    claim: Performers have the right to earn a living with their own bodies.
    principle: objectification/first
    paraphrases:
      - Many porn actors choose the job and like it.
      - Independent creators would lose their income.
      - Sex work is work.
      - It is patronising to call every woman in the industry a victim.
    paths:
      - chain: banning pornography | - destroys | performers' livelihoods | + provide | financial independence
        because: platforms and banks must drop everyone who sells explicit work
        starts: motion
        ends: good
    impact: People who work safely from home on their own terms would lose the rent money, and some would turn to meeting strangers in person.
    example: OnlyFans dropped a plan to ban explicit content after its creators protested.
    rebuttals:
      - kind: shrink
        text: The contented, well-paid performer is the one who gets interviewed. Most earn little, leave quickly and cannot take the videos with them.
      - kind: outweigh
        text: We forbid selling a kidney even to willing sellers, because such markets feed on desperation. Some performers' free choice does not justify a trade that traps others.
    defence: If someone performs because their other options are worse, a ban leaves them with only the worse ones. Offer a way out, and let them decide.
    question: What do you say to a performer who tells you that she does not want to be rescued?
  - id: outlet
    side: against
    label: a safe outlet
    claim: Pornography gives adults a safe way to enjoy and understand their sexuality.
    principle: mental-wellbeing/first
    paraphrases:
      - It is a harmless pleasure for most people.
      - Couples use porn to find out what they like.
      - It is a release for people who are single or lonely.
      - It helps closeted adults realise they are not alone.
    paths:
      - chain: pornography | - eases | sexual shame | - damages | mental health
        because: adults discover in private that others share their desires
        starts: topic
        ends: good
    impact: For an adult who is isolated, or who cannot safely come out, it may be the only way to explore with no risk of disease or violence.
    rebuttals:
      - kind: deny
        text: Pornography is a poor guide to anyone's sexuality. It shows what keeps people clicking, and leaves many feeling worse about their own bodies.
      - kind: outweigh
        text: The outlet is safe only for the viewer. Real people bear the risks on the other side of the camera, and books and imagination put nobody through that.
    defence: People can enjoy a fantasy without taking it for a manual, as they do with romance novels. When it is made by willing adults, that pleasure counts.
    question: Does the enjoyment of all those ordinary adults count for anything in your case?
