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
      - chain: pornography | + rewards | deceptive recruiters | + feed | sex trafficking
        because: a constant demand for new faces outruns the supply of volunteers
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
      - chain: pornography | + spreads | sexual entitlement | + fuels | harassment
        because: the women on screen are always available and never mean no
        starts: topic
        ends: bad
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
      - chain: pornography | - displaces | proper sex education | + teaches | respect and safety
        because: the websites get there years before any teacher does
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
      - chain: pornography | + encourages | late-night bingeing | - disrupts | work and study
        because: each video ends with a screen full of further suggestions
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
      - chain: pornography | + breeds | secrecy between partners | - erodes | trust
        because: many users hide the habit from the person they live with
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
      - chain: pornography | + rewards | the theft of images | + causes | lasting distress
        because: a site earns money from a clip whether or not anyone consented
        starts: topic
        ends: bad
      - chain: pornography | + supplies | deepfake makers | + inflict | public humiliation
        because: any person's face can be pasted onto existing footage
        starts: topic
        ends: bad
    impact: A victim has to find each copy and beg for its removal, knowing that it may be back by morning.
    example: Pornhub removed millions of unverified videos after reports that it hosted recordings of abuse.
    rebuttals:
      - kind: shrink
        text: Sharing intimate videos without consent can be punished by itself. Require proof of consent for every upload, and hold the site liable.
      - kind: turn
        text: A legal site has an address, a bank and a reason to take a stolen video down. After a ban, victims would be pleading with anonymous criminals.
    defence: No moderator can see consent in a video, and a form can be forged. If none may be hosted, no victim has to prove anything to get it removed.
    question: Why should a victim have to prove that she did not agree, one copy at a time?
  - id: body-image
    side: for
    label: shame about ordinary bodies
    claim: Pornography makes people ashamed of their ordinary bodies.
    paraphrases:
      - Viewers compare themselves with surgically enhanced performers.
      - It drives demand for cosmetic surgery.
      - Men and women both end up feeling inadequate.
    paths:
      - chain: pornography | + spreads | anxiety about appearance | - erodes | self-esteem
        because: performers are picked and altered to look unlike most people
        starts: topic
        ends: good
    impact: Most people see few other naked bodies, so these become the standard. Healthy adults end up asking a surgeon to correct what was never wrong.
    rebuttals:
      - kind: shrink
        text: Fashion, films and social media push perfect bodies at people all day. We answer that with education, and ban none of them.
      - kind: turn
        text: Amateur material shows a wider range of ages and shapes than any magazine. Many adults learn from it that someone finds a body like theirs attractive.
    defence: An advert leaves the most private parts of life alone. Pornography sets a standard exactly where people are too embarrassed to ask what is normal.
    question: Where does a viewer learn that what is on the screen is not normal?
  - id: no-way-back
    side: for
    label: consent that cannot be withdrawn
    claim: Performers can never take back a film once it is online.
    principle: the-vulnerable/first
    paraphrases:
      - A decision at eighteen follows you for life.
      - Ex-performers get sacked and harassed years later.
      - Mia Khalifa has begged for her videos to be removed.
    paths:
      - chain: pornography | + leaves | a permanent record | - ruins | later careers
        because: every scene is copied to sites that ignore requests for removal
        starts: topic
        ends: good
    impact: She is paid once, for an afternoon. Strangers go on using it for decades, and any of them can send it to her employer.
    rebuttals:
      - kind: deny
        text: What ruins a former performer is other people's contempt. A ban endorses that contempt and adds a criminal record.
      - kind: turn
        text: A lawful performer can use contracts and copyright to get copies taken down. Under a ban she cannot ask without confessing.
    defence: No takedown notice has ever cleared the internet. In every other sexual matter we insist that a person may change their mind.
    question: How does a performer withdraw consent ten years later?
  - id: racism
    side: for
    label: racism sold as entertainment
    claim: Pornography sells racial stereotypes that we would tolerate nowhere else.
    principle: objectification/second
    paraphrases:
      - Sites sort human beings into racial categories.
      - It fetishises minorities.
      - Slurs and racist plots are normal in porn.
    paths:
      - chain: pornography | + reinforces | racial stereotypes | - undermine | equal respect
        because: sites label and market performers by their ethnicity
        starts: topic
        ends: good
    impact: People who never went near a camera meet those fantasies on dates and in the street. They are treated as a category by strangers.
    rebuttals:
      - kind: shrink
        text: Cinema and comedy were full of racism too, and criticism changed them. Go after racist content and leave the rest alone.
      - kind: turn
        text: Minority performers now make and sell their own work on their own terms. Vice laws have always been enforced hardest against exactly those people.
    defence: Cinema changed because audiences complain in public. Nobody complains about what they watch in secret, so this market never corrects itself.
    question: Which other industry could advertise people by race in those words?
  - id: escalation
    side: for
    label: ever more extreme content
    claim: The pornography business pushes viewers towards ever more extreme material.
    paraphrases:
      - Users get desensitised and need something harder.
      - Algorithms keep recommending more violent videos.
      - Choking has gone mainstream because of porn.
    paths:
      - chain: pornography | + popularises | dangerous acts | + cause | serious injuries
        because: sites compete for bored viewers by showing something more extreme
        starts: topic
        ends: bad
    impact: What was shocking a generation ago is now on the front page. Partners are then expected to go along with it at home.
    rebuttals:
      - kind: deny
        text: Most viewers settle on ordinary tastes and keep them for life. People who seek out violent material mostly wanted it before they found it.
      - kind: turn
        text: Lawful sites can be made to remove violent categories, and they have obeyed when pressed. A ban sends every viewer to sites where the worst material sits beside the mildest.
    defence: Doctors now warn about practices that were rare before the free sites arrived. Human nature did not change in that time, but what people watched did.
    question: Where did so many people get the idea that strangling a partner is normal?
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
    paths:
      - chain: banning pornography | + legitimises | moral policing | - threatens | sexual minorities
        because: the state gains the right to punish private acts for being distasteful
        starts: motion
        ends: good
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
      - chain: banning pornography | - ends | health and age checks | + protect | performers
        because: an illegal studio has no licence to lose
        starts: motion
        ends: good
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
      - chain: banning pornography | + encourages | crude internet filters | - block | sexual health advice
        because: software cannot tell an explicit film from a medical page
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
      - chain: banning pornography | + boosts | rogue foreign sites | + spread | scams and malware
        because: viewers can get round a block with a free app
        starts: motion
        ends: bad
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
      - chain: banning pornography | + increases | street sex work | + carries | a risk of violence
        because: people who earned safely from home still have rent to pay
        starts: motion
        ends: bad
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
      - chain: pornography | + offers | a sexual outlet | - eases | frustration and loneliness
        because: illness or isolation leaves many adults without a partner
        starts: topic
        ends: bad
    impact: For an adult who is isolated, or who cannot safely come out, it may be the only way to explore with no risk of disease or violence.
    rebuttals:
      - kind: deny
        text: Pornography is a poor guide to anyone's sexuality. It shows what keeps people clicking, and leaves many feeling worse about their own bodies.
      - kind: outweigh
        text: The outlet is safe only for the viewer. Real people bear the risks on the other side of the camera, and books and imagination put nobody through that.
    defence: People can enjoy a fantasy without taking it for a manual, as they do with romance novels. When it is made by willing adults, that pleasure counts.
    question: Does the enjoyment of all those ordinary adults count for anything in your case?
  - id: police-time
    side: against
    label: police time
    claim: Enforcing a pornography ban would take police away from real sexual crimes.
    principle: enforceability/second
    paraphrases:
      - Detectives should be chasing rapists and traffickers.
      - Courts and prisons are overloaded already.
      - You'd waste resources on consenting adults.
    paths:
      - chain: banning pornography | - diverts | specialist detectives | + rescue | victims of abuse
        because: the same few officers must examine every seized phone and laptop
        starts: motion
        ends: good
    impact: Rape victims already wait years for a trial. Every hour spent on a willing couple's video is taken from someone who was really attacked.
    rebuttals:
      - kind: deny
        text: A ban works through a few big websites, advertisers and card companies. A regulator can handle those without a single detective.
      - kind: turn
        text: Today officers must prove that a video was made without consent before it comes down. A ban lets them remove it on sight.
    defence: If you only send letters to websites, the trade carries on abroad. If you mean to stop it, you need investigators, and there are none to spare.
    question: Which investigations would you drop to make room for these?
  - id: mass-criminals
    side: against
    label: making millions into criminals
    claim: A ban would turn millions of harmless adults into criminals.
    principle: enforceability/second
    paraphrases:
      - Are you going to arrest half the population?
      - Couples who send each other pictures would be breaking the law.
      - Police would use it selectively against people they dislike.
    paths:
      - chain: banning pornography | + invites | selective prosecution | - undermines | equal justice
        because: officials can choose their targets when nearly everyone is guilty
        starts: motion
        ends: good
    impact: A law that millions break is a weapon left lying about. It gets picked up by the blackmailer, the bitter ex and the officer with a grudge.
    rebuttals:
      - kind: deny
        text: The offence would be producing and selling it. Nobody need be arrested for watching, just as nobody is for smoking a smuggled cigarette.
      - kind: outweigh
        text: Drink-driving was once common and thought harmless too. The law changed the habit, and being widespread was a reason to act.
    defence: Much of it is now made by ordinary people at home with a phone. Ban the making, and they are your criminals.
    question: What sentence would you give a couple who film themselves and share it?
  - id: substitute
    side: against
    label: a substitute for worse
    claim: Access to pornography may reduce sexual offending.
    paraphrases:
      - Sex crimes fell as internet porn spread.
      - Rape didn't rise when Denmark and the Czech Republic legalised it.
      - It's a release valve and fantasy isn't action.
    paths:
      - chain: pornography | + provides | a private outlet | - reduces | sexual offending
        because: an urge can be satisfied at home without involving anyone else
        starts: topic
        ends: bad
    impact: If even a few offences are displaced, a ban creates real victims. That is a grave gamble to take on a hunch about what films do.
    rebuttals:
      - kind: deny
        text: Crime of nearly every kind fell in those same years, for many reasons. Rape comes from entitlement and cruelty, and a video relieves neither.
      - kind: turn
        text: Rewarding a fantasy every night strengthens it. Someone drawn to violence is rehearsing, and is being told that the victim enjoys it.
    defence: We have gone from scarce magazines to limitless video within a generation. If it drove assault as you fear, the rise would be unmistakable.
    question: Are women safer in the countries that ban it?
  - id: stigma
    side: against
    label: shame and silence
    claim: A ban would deepen the shame that stops people seeking help.
    principle: mental-wellbeing/first
    paraphrases:
      - Addicts won't tell a doctor if it's a crime.
      - It makes sex taboo again.
      - Nobody will talk honestly about what they've seen.
    paths:
      - chain: banning pornography | + deepens | secrecy | - prevents | timely help
        because: telling a doctor or a partner means admitting to something illicit
        starts: motion
        ends: good
    impact: The person whose habit is out of control most needs to talk. You give him one more reason to keep it to himself.
    rebuttals:
      - kind: deny
        text: Doctors treat users of illegal drugs in confidence every day. A ban on selling pornography would put no patient at risk.
      - kind: outweigh
        text: Far fewer people would need help if it were not free in every pocket. Preventing the habit matters more than easing the confession.
    defence: Drug users hide for years for exactly this reason. People do not study the statute, they just learn that their secret is now worse.
    question: Who is more likely to ask for help, someone with a habit or someone with a criminal secret?
  - id: sellers-only
    side: for
    answer_only: true
    label: targeting the sellers
    claim: A ban would target producers and platforms and leave viewers alone.
    paraphrases:
      - I'd go after Pornhub and not the users.
      - Performers wouldn't be prosecuted, like the Nordic model.
      - Block the sites and cut off card payments.
    rebuttals:
      - text: The firms that you can reach are the ones that keep records and answer complaints. The viewers will move to those that you cannot, and performers will have to follow.
  - id: age-checks-fail
    side: for
    answer_only: true
    label: failed age checks
    claim: Age checks and regulation have failed to control pornography.
    paraphrases:
      - Anyone can click I am eighteen.
      - Kids get round filters with a VPN.
      - The industry has had decades to clean up.
    rebuttals:
      - text: Whatever gets round an age check gets round a ban just as easily. The difference is that a lawful site has a business to lose if it does not check.
  - id: still-reduces
    side: for
    answer_only: true
    label: cutting casual use
    claim: A ban would greatly reduce use even if some people evaded it.
    paraphrases:
      - We don't legalise murder because it still happens.
      - Most people won't go to the dark web.
      - Making it harder to find stops people stumbling on it.
    rebuttals:
      - text: Nobody would need the dark web, because it is lawful abroad and one free app away. Countries that block it still watch it in vast quantities.
  - id: poverty-consent
    side: for
    answer_only: true
    label: consent bought with money
    claim: Consent given out of financial desperation is not real consent.
    paraphrases:
      - Most performers are poor or were abused.
      - You can't buy consent.
      - It's not empowering if you do it to pay the rent.
    rebuttals:
      - text: Most people work because they need the money, and many performers say plainly that they chose this. If someone has few options, removing the one that she preferred does not help her.
  - id: pornhub
    side: for
    answer_only: true
    label: the industry's scandals
    claim: The biggest pornography companies have profited from real abuse.
    paraphrases:
      - GirlsDoPorn tricked and coerced women.
      - Pornhub had to delete millions of videos.
      - Visa and Mastercard pulled out over illegal content.
    rebuttals:
      - text: Those firms could be sued, prosecuted and forced to change because they had names and bank accounts. A ban leaves the market to people who have neither.
  - id: not-speech
    side: for
    answer_only: true
    label: no claim to free speech
    claim: Pornography is a commercial product and does not deserve protection as speech.
    paraphrases:
      - It expresses no idea.
      - Obscenity has never been protected.
      - Free speech is for politics and not for sex videos.
    rebuttals:
      - text: Free expression covers entertainment as well as argument, or most films and music would go. Once officials may ban what they find worthless, they have always found a great deal.
  - id: harms-others
    side: for
    answer_only: true
    label: harm to other people
    claim: Pornography is not a private matter because it harms other people.
    paraphrases:
      - Your freedom ends where someone else is hurt.
      - Women never consented to live with its effects.
      - We ban drugs even for consenting adults.
    rebuttals:
      - text: Where someone is coerced or assaulted, punish the person who did it. Forbidding millions to watch something because of what it might make a few think would justify banning almost any book.
  - id: definable
    side: for
    answer_only: true
    label: drawing the line
    claim: The law can tell pornography from art and education.
    paraphrases:
      - I mean explicit material made purely to arouse.
      - Nobody is banning Michelangelo or biology textbooks.
      - Film classifiers draw this line every day.
    rebuttals:
      - text: Censors with just such a definition banned Ulysses and seized stock from gay bookshops. When a wrong guess means prison, publishers stay well clear of the line.
  - id: brain
    side: for
    answer_only: true
    label: effects on the brain
    claim: Pornography rewires the brain like a drug.
    paraphrases:
      - It floods you with dopamine.
      - It causes erectile dysfunction in young men.
      - It's a public health crisis like tobacco.
    rebuttals:
      - text: Everything enjoyable acts on the brain, and the claims of lasting damage are hotly disputed. Most users have no trouble, and the few who do need treatment, as problem drinkers do.
  - id: immoral
    side: for
    answer_only: true
    label: sex and dignity
    claim: Pornography degrades something that ought to be intimate.
    paraphrases:
      - It's immoral and sinful.
      - Sex shouldn't be bought and sold.
      - It corrupts society and family values.
    rebuttals:
      - text: You are free to live by that view and to persuade others of it. People disagree deeply about what sex is for, and the police should not settle the question.
  - id: ethical-myth
    side: for
    answer_only: true
    label: the myth of ethical pornography
    claim: Viewers cannot tell whether pornography was ethically made.
    paraphrases:
      - Ethical porn is a tiny niche.
      - OnlyFans has pimps behind the accounts too.
      - You never know if she really agreed.
    rebuttals:
      - text: We cannot see who sewed our shirts either, and we answer that with inspection and records. Only a lawful trade can be made to prove consent.
  - id: other-bans
    side: for
    answer_only: true
    label: bans elsewhere
    claim: Other countries already ban pornography, so it can be done.
    paraphrases:
      - South Korea blocks it.
      - Iceland considered a ban on feminist grounds.
      - We already block illegal images and pirate sites.
    rebuttals:
      - text: South Korea bans it and has suffered an epidemic of hidden cameras and blackmail rings. Blocking works best on material that almost everyone abhors, and this is watched by millions.
  - id: regulate
    side: against
    answer_only: true
    label: regulation instead
    claim: Strict regulation would deal with the harms better than a ban.
    paraphrases:
      - License the studios and verify consent.
      - Give performers unions and health checks.
      - Only ban the violent stuff.
    rebuttals:
      - text: A consent form cannot show what pressure was applied off camera, and nobody can inspect millions of uploads. Even a perfectly licensed film teaches its viewers the same things.
  - id: age-verification
    side: against
    answer_only: true
    label: age verification
    claim: Age checks can protect children without restricting adults.
    paraphrases:
      - Require ID like the UK does.
      - Parents should use filters.
      - We don't ban alcohol just because it's not for kids.
    rebuttals:
      - text: One borrowed login or forwarded clip defeats the check for a whole class. While a vast lawful industry pours it out for free, it will keep reaching them.
  - id: prohibition
    side: against
    answer_only: true
    label: the lesson of Prohibition
    claim: Banning pornography would fail just as Prohibition did.
    paraphrases:
      - Look at alcohol in the 1920s.
      - The war on drugs didn't work.
      - Forbidding it only makes it more tempting.
    rebuttals:
      - text: Drinking did fall under Prohibition, and this trade is easier to squeeze. It depends on search engines, advertisers and card payments, which all obey the law.
  - id: vpn
    side: against
    answer_only: true
    label: getting round the block
    claim: People would easily get round a ban on pornography.
    paraphrases:
      - Everyone will just use a VPN.
      - The sites are hosted abroad.
      - India blocked it and people still watch.
    rebuttals:
      - text: The determined will, but most use is casual and depends on its being one tap away. Each obstacle cuts the audience, and with it the money that pays for new films.
  - id: education
    side: against
    answer_only: true
    label: better sex education
    claim: Sex education is a better answer than banning pornography.
    paraphrases:
      - Teach people that it isn't realistic.
      - Porn literacy and consent classes work.
      - Talk about it openly instead of hiding it.
    rebuttals:
      - text: I want those lessons too, but an awkward hour each term cannot compete with a nightly habit. We taught people about smoking and still took down the adverts.
  - id: no-proof
    side: against
    answer_only: true
    label: no proof of harm
    claim: There is no good evidence that pornography causes violence.
    paraphrases:
      - Correlation isn't causation.
      - It's the same panic as video games.
      - Adults can tell fantasy from reality.
    rebuttals:
      - text: In a video game nobody is really hit, and in these films somebody is. People also copy them, because they have few other pictures of what sex is meant to be.
  - id: already-illegal
    side: against
    answer_only: true
    label: abuse is already illegal
    claim: The abuses in pornography are already crimes.
    paraphrases:
      - Trafficking and revenge porn are banned already.
      - Enforce the laws we have.
      - Punish the abusers and not the whole industry.
    rebuttals:
      - text: Those laws make a victim prove coercion, one video at a time, after the world has seen it. A lawful market gives every criminal clip a crowd to hide in.
  - id: onlyfans
    side: against
    answer_only: true
    label: independent creators
    claim: Many performers now work for themselves and find it empowering.
    paraphrases:
      - OnlyFans lets women be their own boss.
      - There is feminist and ethical porn.
      - My body my choice.
    rebuttals:
      - text: A few stars do well, while most earn little and are pushed to go further to keep subscribers. The platform takes its cut, and the pictures stay out there for life.
  - id: moderate-use
    side: against
    answer_only: true
    label: moderate users
    claim: Most people use pornography without any problem.
    paraphrases:
      - Only a small minority get addicted.
      - Couples watch it together.
      - Alcohol and gambling are worse and they're legal.
    rebuttals:
      - text: A viewer can feel perfectly fine while others bear the cost. His clicks pay for whatever was done to the person on screen, and he has no way of knowing what that was.
  - id: define-it
    side: against
    answer_only: true
    label: what counts as pornography
    claim: Nobody can define pornography clearly enough to ban it.
    paraphrases:
      - Is Game of Thrones porn?
      - What about erotic novels or nude paintings?
      - I know it when I see it isn't a law.
    rebuttals:
      - text: Real sex acts, filmed and sold to arouse, is a workable definition, and it leaves out novels and acted drama. Age-check laws already depend on drawing that line.
  - id: theocracy
    side: against
    answer_only: true
    label: imposing morality
    claim: A ban would impose one group's morality on everyone.
    paraphrases:
      - This is religious puritanism.
      - Only places like Iran and China ban it.
      - Being disgusted isn't a reason for a law.
    rebuttals:
      - text: My case rests on injury to performers and to women, and many secular feminists make it. You need no religion to object to a business that profits from humiliation.
  - id: big-industry
    side: against
    answer_only: true
    label: jobs and taxes
    claim: Pornography is a large industry that provides jobs and tax revenue.
    paraphrases:
      - It's worth billions.
      - Camera crews and web developers would be out of work.
      - You'd lose all that tax to the black market.
    rebuttals:
      - text: Most of the money goes to a few platform owners, often offshore, and viewers would spend it on something else. A harmful trade is not excused by being profitable.
