format: 1
id: cancel-culture
motion: We regret cancel culture
topic_side: against
same: [We regret the rise of cancel culture, We oppose cancel culture, Cancel culture does more harm than good, Cancel culture is bad for society, We should end cancel culture, We regret call-out culture, Cancel culture has gone too far, We condemn cancel culture, We prefer a world without cancel culture]
opposite: [We support cancel culture, Cancel culture does more good than harm, Cancel culture is a force for good, We support call-out culture]
author: model-written
points:
  - id: self-censorship
    side: for
    label: fear of speaking
    claim: Fear of being cancelled stops people from saying what they think.
    principle: offensive-speech/first
    paraphrases:
      - Cancel culture is a threat to free speech.
      - Everyone is walking on eggshells and censoring themselves.
      - Writers and comedians no longer dare to take risks.
      - You can't have an honest discussion when one wrong word ends your career.
    paths:
      - chain: cancel culture | + breeds | self-censorship | - stifles | open debate
        because: nobody can tell which remark will cost them their job
        starts: topic
        ends: good
      - chain: cancel culture | + creates | false consensus | - blocks | the correction of mistakes
        because: doubters each stay quiet and believe that they are alone
        starts: topic
        ends: good
    impact: For each person cancelled, a crowd of onlookers learns to keep quiet. Mistaken ideas then stand because nobody dares to question them.
    rebuttals:
      - kind: deny
        text: The views that supposedly cannot be spoken fill newspaper columns and podcasts every day. What has changed is that the audience can answer back.
      - kind: turn
        text: When people think twice before using a slur, their targets feel able to join the conversation. That caution leaves more people speaking.
    defence: A columnist is paid to be controversial. A teacher with a mortgage is not, and you will never hear what she decided not to say.
    question: Have you never kept a sincere opinion to yourself for fear of a pile-on?
  - id: no-hearing
    side: for
    label: trial by mob
    claim: Online crowds punish people before anyone has checked the facts.
    principle: fair-trial/first
    paraphrases:
      - It is mob justice with no due process.
      - Innocent people are destroyed by false accusations.
      - A clip taken out of context is enough to convict you.
      - You are presumed guilty and never get to tell your side.
    paths:
      - chain: cancel culture | + spreads | unchecked accusations | - ruin | innocent lives
        because: outrage travels round the world before the context arrives
        starts: topic
        ends: good
      - chain: cancel culture | + rewards | malicious editing | + leads to | wrongful punishment
        because: a short clip draws a crowd that never asks what came before
        starts: topic
        ends: bad
    impact: Someone wrongly accused has no court of appeal. The correction never reaches the crowd who shared the charge.
    rebuttals:
      - kind: shrink
        text: In most cancellations the facts are not in dispute. The evidence is the person's own post or their own voice on video.
      - kind: deny
        text: We demand a trial before the state locks someone up. Nobody has ever needed one to decide whom to admire or whose tickets to buy.
    defence: A real recording can still mislead, because someone chose where it starts and stops. Before it costs a livelihood, somebody should hear the rest.
    question: If the crowd gets the wrong person, who gives them their name back?
  - id: disproportion
    side: for
    label: punishment without limit
    claim: Cancelling wrecks whole lives over small mistakes.
    principle: public-shaming/second
    paraphrases:
      - People get fired for one bad joke.
      - The punishment never fits the offence.
      - Pile-ons turn into bullying, doxxing and death threats.
      - Being shamed by the entire internet leaves people depressed and isolated.
    paths:
      - chain: cancel culture | + unleashes | mass harassment | - damages | mental health
        because: each stranger adds one blow and nobody counts the total
        starts: topic
        ends: good
      - chain: cancel culture | + leaves | a permanent stigma | + causes | long-term unemployment
        because: every employer who searches a name finds its owner's worst day
        starts: topic
        ends: bad
    impact: A remark that deserved a sharp word costs someone their income and their friends. Their children live through it too.
    example: Justine Sacco posted an offensive joke before a flight, became a worldwide target while in the air, and lost her job.
    rebuttals:
      - kind: shrink
        text: Lives ruined over one slip make the news because they are rare. Most people who are called out have a bad week, apologise and carry on.
      - kind: outweigh
        text: A remark looks small to the person who makes it. Those on the receiving end hear it every day, and their damaged careers never make a headline.
    defence: You cannot promise anyone a mild cancellation, because nobody is in charge of it. The sentence depends on what else is trending that day.
    question: Who tells the crowd that someone has been punished enough?
  - id: no-redemption
    side: for
    label: room for forgiveness
    claim: Cancel culture gives people no chance to learn and be forgiven.
    principle: retribution/second
    paraphrases:
      - Tweets from when you were a teenager get dug up years later.
      - No apology is ever good enough.
      - People grow and should get a second chance.
      - We should educate those who slip up instead of casting them out.
    paths:
      - chain: cancel culture | - discourages | honest apologies | + lead to | reconciliation
        because: admitting a fault only hands the crowd a confession
        starts: topic
        ends: good
      - chain: cancel culture | + digs up | old mistakes | - overshadow | years of good conduct
        because: a post written at fifteen is judged as if written today
        starts: topic
        ends: good
    impact: Nearly everyone has held a view that now embarrasses them. If outgrowing it earns nothing, we remove a reason to try.
    rebuttals:
      - kind: deny
        text: People who own what they did and put it right are forgiven all the time. What fails is the apology written by a publicist.
      - kind: turn
        text: Many offenders ignored quiet words for years. Being called out in public was the first thing that made them learn.
    defence: People are hounded for posts that they disowned long before anyone found them. They had already changed, and it made no difference.
    question: What exactly must a cancelled person do before you would let them back?
  - id: hardens-views
    side: for
    label: hardening opinions
    claim: Shaming people hardens their views and pushes them towards extremes.
    principle: backlash/second
    paraphrases:
      - Nobody was ever humiliated into changing their mind.
      - Cancelling makes martyrs and fuels a backlash.
      - It divides society into hostile echo chambers.
      - Call-outs alienate the allies that social justice needs.
    paths:
      - chain: cancel culture | + breeds | resentment | + fuels | extremism
        because: outcasts find a welcome only among other angry people
        starts: topic
        ends: bad
      - chain: cancel culture | + creates | martyrs | + fuel | populist anger
        because: onlookers side with anyone who seems to be bullied for an opinion
        starts: topic
        ends: bad
    impact: A person who might have been talked round becomes a lasting enemy of the cause. Minorities bear the cost when that anger reaches the ballot box.
    rebuttals:
      - kind: outweigh
        text: The person shamed may well dig in. The far larger audience learns where the line is, and they are the ones who set the norm.
      - kind: deny
        text: Being criticised does not turn a decent person into an extremist. Those who run to the fringe were usually heading there, and now have an excuse.
    defence: The audience digs in too. Everyone who has ever thought something similar pictures themselves in the stocks, and listens to whoever offers to defend them.
    question: When did public humiliation last change your mind about anything?
  - id: easy-targets
    side: for
    label: who really gets cancelled
    claim: Cancelling crushes ordinary people while the powerful ride it out.
    principle: the-vulnerable/second
    paraphrases:
      - Celebrities bounce back but a shop worker never does.
      - It only works on those too weak to fight it.
      - Companies sack a junior employee and change nothing else.
      - The rich just hire a publicist and launch a comeback tour.
    paths:
      - chain: cancel culture | + prompts | panicked sackings | - destroy | livelihoods
        because: dropping a junior worker is the cheapest way to end a storm
        starts: topic
        ends: good
      - chain: cancel culture | + enforces | elite manners | + deepen | class divides
        because: the approved vocabulary is learnt at universities that many never attend
        starts: topic
        ends: bad
    impact: A weapon meant for the mighty lands on people with no savings and no lawyer. Their bosses gain one more excuse to police their private lives.
    rebuttals:
      - kind: deny
        text: Powerful people do not always ride it out. Film producers, broadcasters and chief executives have lost their positions once the public knew what they had done.
      - kind: shrink
        text: If a worker can be sacked over a passing storm online, the fault lies in weak employment rights. Strengthen those and leave people free to complain.
    defence: The few stars who fell for good were mostly accused of crimes. For mere words, a star sells a comeback show and a cashier stays unemployed.
    question: Who is more afraid of going viral, a millionaire or someone on a temporary contract?
  - id: art
    side: for
    label: timid art and comedy
    claim: Cancel culture makes art and comedy timid.
    principle: offensive-speech/first
    paraphrases:
      - Comedians can't tell a joke any more.
      - Publishers pull novels because of a Twitter storm.
      - Films are bland now because studios are scared of offending anyone.
    paths:
      - chain: cancel culture | - discourages | creative risks | + produce | great art
        because: a publisher will drop a book sooner than face a storm
        starts: topic
        ends: good
    impact: We never see the novel that was turned down or the joke that was cut. Everyone gets a duller culture, chosen by its most easily offended members.
    rebuttals:
      - kind: deny
        text: Comedians fill arenas with whole shows about what they are not allowed to say. Offence has seldom sold so well.
      - kind: turn
        text: Pressure from audiences has pushed out lazy stereotypes and let in writers who were never hired before. The range of stories has grown.
    defence: A star can sell a scandal. A first-time novelist is simply told that the book is not worth the trouble.
    question: Which great satire could have been written by someone afraid of giving offence?
  - id: campus
    side: for
    label: academic freedom
    claim: Cancel culture keeps universities from examining difficult questions.
    principle: offensive-speech/first
    paraphrases:
      - Professors get hounded out for their research.
      - Speakers are no-platformed and students never hear the other side.
      - Scientists avoid whole topics because it could end their careers.
    paths:
      - chain: cancel culture | - deters | controversial research | + improves | public policy
        because: one petition can sink a young lecturer's hope of a post
        starts: topic
        ends: good
    impact: When some findings are too dangerous to publish, doctors and ministers act on half the evidence. The public learns to doubt the other half too.
    rebuttals:
      - kind: deny
        text: A student who protests against a speaker is taking part in the argument. Academic freedom never meant a right to an invitation or to applause.
      - kind: shrink
        text: Universities hold countless talks every term, and the few that are called off make national news. Funders and ministers kill far more research than students do.
    defence: A reply tries to show that a scholar is wrong. A campaign to sack her tries to make sure that nobody finds out.
    question: If a popular belief were false, who in your university would dare to test it?
  - id: hollow-activism
    side: for
    label: outrage in place of action
    claim: Cancel culture replaces real reform with displays of outrage.
    paraphrases:
      - It's just virtue signalling and slacktivism.
      - Getting one person fired does nothing about systemic racism.
      - Companies sack a scapegoat, post a statement and change nothing.
    paths:
      - chain: cancel culture | - crowds out | patient campaigning | + wins | lasting reform
        because: denouncing one stranger feels like a victory and takes a minute
        starts: topic
        ends: good
    impact: The company finds a scapegoat and the crowd goes home satisfied. The people on unequal pay are still on it the next morning.
    rebuttals:
      - kind: deny
        text: The people who call out abuse are the same people who march, organise and lobby. A notorious case is how they recruit everyone else.
      - kind: turn
        text: Laws change when a scandal gives an injustice a face. Naming abusers led to limits on gagging clauses that quiet lobbying had never won.
    defence: Attention is scarce, and a villain always draws more than a housing bill. Institutions have learnt that one sacking buys them peace.
    question: Whose rent or wages improved when a stranger was sacked for a post?
  - id: infighting
    side: for
    label: movements turning on themselves
    claim: Cancel culture makes good causes turn on their own supporters.
    principle: backlash/second
    paraphrases:
      - The left eats its own with purity tests.
      - Allies get attacked for using last year's word.
      - People who would help stay away in case they slip up.
    paths:
      - chain: cancel culture | - splits | broad coalitions | + win | social change
        because: a friend who slips is easier to punish than a real enemy
        starts: topic
        ends: good
    impact: Minorities need a majority to change the law. Every well-meaning person who is driven off is a vote that they needed.
    rebuttals:
      - kind: turn
        text: Movements that hushed up bullies for the sake of unity drove out their victims instead. Calling out your own side is how you keep those people.
      - kind: deny
        text: Someone who abandons equality because they were corrected was never much of an ally. Most people say sorry and stay.
    defence: Shame only works on people who care what you think. So it falls hardest on your friends, and your enemies enjoy the show.
    question: How do you build a majority while expelling people who mostly agree with you?
  - id: accountability
    side: against
    label: holding abusers to account
    claim: Cancel culture holds powerful people to account when institutions will not.
    principle: public-shaming/first
    paraphrases:
      - Actions should have consequences even if you are famous.
      - MeToo exposed predators whom the courts had never touched.
      - Public pressure works where the police and HR fail.
      - Celebrities can no longer get away with anything they like.
    paths:
      - chain: cancel culture | - ends | cover-ups | + prolong | abuse of power
        because: a studio stops protecting a star who drives customers away
        starts: topic
        ends: bad
      - chain: cancel culture | + forces | official investigations | + deliver | justice for victims
        because: a board cannot bury a complaint that the whole country has read
        starts: topic
        ends: good
    impact: An abuser who loses his position also loses his hold over the next young employee.
    example: R. Kelly's record label dropped him after a documentary and a public campaign, and he was later convicted of sex trafficking.
    rebuttals:
      - kind: deny
        text: The great abusers were brought down by careful reporters, brave witnesses and prosecutors. We can have all of those without an online mob.
      - kind: turn
        text: A public sacrifice lets the institution off. It drops one famous name, the crowd moves on, and everyone who covered for him stays.
    defence: Many of those stories had been reported for years and nothing happened. Employers and prosecutors moved once the public refused to let it go.
    question: What should a victim do when the person who handles complaints works for her abuser?
  - id: voice
    side: against
    label: a voice for outsiders
    claim: Calling people out together gives marginalised groups a way to be heard.
    paraphrases:
      - It gives a voice to the voiceless.
      - Minorities finally have some power to answer back.
      - You don't need money or connections to start a hashtag.
      - Ordinary people now have a say that only editors and bosses used to have.
    paths:
      - chain: cancel culture | + amplifies | minority voices | - challenge | discrimination
        because: a thousand complaints made together cannot be quietly filed away
        starts: topic
        ends: bad
      - chain: cancel culture | + builds | solidarity among victims | + encourages | speaking out
        because: each person who complains sees thousands taking her side
        starts: topic
        ends: good
    impact: People who could never afford a lawyer or get an editor on the phone can at last make someone listen.
    rebuttals:
      - kind: turn
        text: A weapon that runs on numbers favours the majority. Minority writers and activists are among the easiest people for a crowd to hound out of a job.
      - kind: deny
        text: A pile-on speaks for whoever has the most time to spend online. Nobody asks the marginalised group whether it wanted that person sacked.
    defence: Majorities could always drive out people they disliked, and needed no hashtag for it. What is new is that a scattered minority can gather and reply.
    question: What other tool gives an unknown person any hold over a famous bigot?
  - id: free-association
    side: against
    label: the right to boycott
    claim: People have every right to criticise someone and withdraw their support.
    principle: freedom-of-choice/first
    paraphrases:
      - Freedom of speech is not freedom from consequences.
      - Nobody is entitled to an audience or a platform.
      - I can choose not to give my money to someone I find vile.
      - Boycotts and call-outs are free expression too.
    paths:
      - chain: cancel culture | + encourages | principled spending | + rewards | decent behaviour
        because: fans learn what their money supports and can take it elsewhere
        starts: topic
        ends: good
    impact: If the famous may offend but their audience may not walk out, then free speech belongs only to whoever holds the microphone.
    rebuttals:
      - kind: deny
        text: Withdrawing your own support is one thing. Cancelling means ringing the employer and threatening the venue, so that nobody else may choose differently.
      - kind: outweigh
        text: You have a right to shun people, and also a right to be cruel in many other ways. A culture in which everyone uses that right is still one to regret.
    defence: Asking others to join you is what every boycott has ever done. The venue and the employer remain free to say no.
    question: If I may stop buying someone's books, why may I not tell others my reasons?
  - id: deters-bigotry
    side: against
    label: deterring bigotry
    claim: The risk of being cancelled deters racist and sexist behaviour.
    principle: offensive-speech/second
    paraphrases:
      - It makes people think before they say something hateful.
      - Call-outs show everyone what is no longer acceptable.
      - Slurs and harassment used to be laughed off and now they aren't.
      - Social pressure makes society more respectful and inclusive.
    paths:
      - chain: cancel culture | - deters | open bigotry | - undermines | equal participation
        because: people guard their reputations even when they lack kindness
        starts: topic
        ends: good
      - chain: cancel culture | + sets | clear social limits | + protect | minorities at work
        because: everyone sees that a slur can now cost the speaker something
        starts: topic
        ends: good
    impact: The gain is all the insults that are never spoken. Someone gets through a working day without being made the joke.
    rebuttals:
      - kind: deny
        text: Fear of cancellation teaches a bigot which words to avoid. He still decides who gets the job, and now he is harder to spot.
      - kind: outweigh
        text: The same threat that deters a slur deters an honest question. Law and workplace rules can deal with harassment without frightening everyone else.
    defence: Even a bigot who only keeps quiet has stopped hurting those in earshot, and stopped teaching the young that it is normal.
    question: Would you rather work where a racist remark is risky, or where it is safe?
  - id: companies
    side: against
    label: pressure on companies
    claim: The threat of cancellation forces companies to behave better.
    principle: corporate-responsibility/first
    paraphrases:
      - Brands only listen when their profits are at stake.
      - Viral outrage gets offensive adverts and products pulled.
      - Firms clean up toxic workplaces to avoid a scandal.
      - Consumer backlash brings change faster than legislation.
    paths:
      - chain: cancel culture | + creates | consumer pressure | + drives | corporate reform
        because: one viral story can undo years of costly advertising
        starts: topic
        ends: good
      - chain: cancel culture | + prompts | checks on suppliers | - root out | child labour
        because: a brand gets the blame for whatever is filmed in its factories
        starts: topic
        ends: bad
    impact: When a large employer starts taking complaints seriously, all its staff are safer, including those who would never dare to post.
    rebuttals:
      - kind: shrink
        text: A company under fire changes its logo and posts an apology. Its wages and supply chains stay as they were, because those do not trend.
      - kind: turn
        text: Firms that fear outrage give way to whichever crowd is loudest. They will drop a gay spokesperson as quickly as a racist one.
    defence: Scandals have pushed firms to remove executives and release staff from gagging agreements. The motive was selfish, but the workers still gained.
    question: Why would a brand fix a profitable wrong if it had no fear of being shunned?
  - id: exaggerated
    side: against
    label: an exaggerated threat
    claim: Most people who are supposedly cancelled carry on with their careers.
    paraphrases:
      - Cancel culture is a myth and a moral panic.
      - They complain about being silenced on national television.
      - The outrage blows over in a week.
      - It is just a label that famous people use to dodge criticism.
    paths:
      - chain: cancel culture | + prompts | public apologies | + open up | second chances
        because: most storms end once the person admits the fault and makes amends
        starts: topic
        ends: good
    impact: When every rebuke is called a cancellation, the famous get to play the victim, and the people they hurt drop out of the story.
    example: Louis C.K. admitted sexual misconduct, and went on to win a Grammy a few years later.
    rebuttals:
      - kind: deny
        text: You can name the cancelled people who recovered because they are still famous. Those who lost everything have no show on which to tell you.
      - kind: turn
        text: If cancelled people simply carry on, then cancelling holds nobody to account. All that remains of it is the abuse and the fear.
    defence: The same few ruined lives are retold year after year, which shows how unusual they are. The usual result is embarrassment and an apology, and that is in proportion.
    question: How do you tell someone who has been cancelled from someone who has just been criticised?
  - id: warnings
    side: against
    label: warning future victims
    claim: Naming abusers in public protects the people they would have harmed next.
    principle: public-shaming/first
    paraphrases:
      - Women warn each other about predators.
      - Once one victim speaks the others find out they weren't alone.
      - Taking away his platform takes away his access to young fans.
    paths:
      - chain: cancel culture | + spreads | warnings about predators | - prevent | further abuse
        because: a newcomer can read what only insiders used to whisper
        starts: topic
        ends: bad
    impact: Serial abusers rely on each victim believing that she is the only one. A public warning reaches the next person before he does.
    example: After the first public accusations against Harvey Weinstein, dozens more women came forward.
    rebuttals:
      - kind: deny
        text: Predators are stopped by reporters who check and by courts that convict. A crowd that treats a bad joke like an assault makes real warnings harder to hear.
      - kind: turn
        text: A storm online lets an abuser claim that no jury can be fair and that the witnesses copied each other. It can wreck the trial that would stop him.
    defence: Reporters and prosecutors usually arrive after the victims have found each other. Somebody has to say the name first.
    question: If you knew that a man was dangerous and the police would not act, would you keep quiet?
  - id: deplatforming
    side: against
    label: cutting off hate's audience
    claim: Cancelling hate-mongers cuts off their audience and their income.
    principle: offensive-speech/second
    paraphrases:
      - Deplatforming works, look at Milo Yiannopoulos.
      - Without sponsors and a stage they can't radicalise kids.
      - Extremists fade away once they are kicked off the big sites.
    paths:
      - chain: cancel culture | - shrinks | extremists' audiences | + spread | hatred
        because: sponsors and venues walk away when their own customers object
        starts: topic
        ends: bad
    impact: The devoted few may follow him to some obscure site. The schoolboy who would have stumbled on him never does.
    rebuttals:
      - kind: turn
        text: Being cancelled is the best advertisement that a provocateur can get. He sells himself as the man they tried to silence, and nobody is there to answer him.
      - kind: outweigh
        text: A crowd that can take the stage from a bigot can take it from anyone unpopular. Losing a few cranks is not worth handing out that power.
    defence: We remember the few who profited from being dropped, because the rest have vanished. They all fight to get their accounts back, which tells you what those were worth.
    question: If losing a platform helps extremists, why do they try so hard to keep one?
  - id: no-censor
    side: against
    label: an alternative to state censorship
    claim: Social pressure checks harmful speech without giving the state power to censor.
    paraphrases:
      - Better a boycott than the police at your door.
      - Society polices itself so we don't need speech laws.
      - Nobody goes to prison, it's the free market of ideas.
    paths:
      - chain: cancel culture | - heads off | harsh speech laws | + enable | political repression
        because: people who can punish cruelty themselves need not call the police
        starts: topic
        ends: bad
    impact: A boycott lasts only while people agree with it. A speech law stays on the books for whichever government comes next.
    rebuttals:
      - kind: deny
        text: Public outrage has not replaced speech laws. The same campaigns demand arrests and new offences, so we get both.
      - kind: outweigh
        text: A law at least tells you the rule, hears your defence and ends your sentence. A crowd can take your living with none of those limits.
    defence: Every society draws a line somewhere. I want it held by people who can only walk away, and who have no cells.
    question: If neither the state nor the public may punish vicious speech, who may?
  - id: awareness
    side: against
    label: lessons for onlookers
    claim: Public call-outs teach everyone watching why certain behaviour hurts.
    paraphrases:
      - It raises awareness and starts conversations.
      - People only learned why blackface is wrong because someone got called out.
      - It shifts social norms for the better.
    paths:
      - chain: cancel culture | + sparks | public conversations | + build | understanding of prejudice
        because: one famous case gets families and offices asking what went wrong
        starts: topic
        ends: good
    impact: For each person called out, a great many quietly reconsider something that they used to do. Their colleagues are spared it without having to ask.
    rebuttals:
      - kind: deny
        text: Watching someone be destroyed teaches people which words to avoid. They learn fear, and never dare to ask the question that would bring understanding.
      - kind: outweigh
        text: You are ruining one person to make a teaching aid for everybody else. The same lesson can be given without a human sacrifice.
    defence: The harm had been politely explained for decades and few listened. People attended to the reasons once something was at stake.
    question: Why did attitudes to harassment at work change only after famous men were named?
  - id: use-courts
    side: for
    answer_only: true
    label: leaving it to the courts
    claim: Wrongdoing should be judged by courts and proper procedures.
    paraphrases:
      - If it's a crime go to the police.
      - We have HR and tribunals for this.
      - Fix the justice system instead of replacing it with Twitter.
    rebuttals:
      - text: Victims usually tried the proper channels first, and met a gagging clause or a closed file. Much cruelty is no crime at all, and people may still refuse to reward it.
  - id: not-criticism
    side: for
    answer_only: true
    label: criticism and cancelling
    claim: Criticising someone is different from campaigning to destroy them.
    paraphrases:
      - Disagree all you like but don't ring their employer.
      - Accountability is fine, this is mob punishment.
      - Not buying a ticket is one thing and stopping others from going is another.
    rebuttals:
      - text: Criticism that may never cost anything is criticism that the powerful can ignore. Asking a firm whether it stands by someone is speech too, and the firm is free to say yes.
  - id: call-in
    side: for
    answer_only: true
    label: talking instead of shaming
    claim: Private conversation changes people better than public shaming.
    paraphrases:
      - Call people in instead of calling them out.
      - Educate them, don't cancel them.
      - Beat bad ideas with better arguments.
    rebuttals:
      - text: A quiet word works with a friend, but an ordinary person cannot take a star or a company aside. Going public is usually what follows years of being ignored.
  - id: witch-hunts
    side: for
    answer_only: true
    label: the comparison with witch-hunts
    claim: Cancel culture is a modern witch-hunt.
    paraphrases:
      - It's McCarthyism all over again.
      - We got rid of the stocks and the pillory for a reason.
      - This is the thought police from Orwell.
    rebuttals:
      - text: Witch trials and loyalty hearings were the state turning its force on the weak. Members of the public objecting to what a celebrity really said have no gallows and no subpoenas.
  - id: rowling
    side: for
    answer_only: true
    label: famous cancellations
    claim: Well-known people have been hounded merely for their opinions.
    paraphrases:
      - Look at what happened to JK Rowling.
      - Kathleen Stock was driven out of her university.
      - The Dixie Chicks were blacklisted for criticising a war.
    rebuttals:
      - text: Famous people who take sides in bitter disputes meet fierce disagreement, and they go on publishing and performing. Threats are crimes, but losing admirers is the price of having a public.
  - id: viral-nobodies
    side: for
    answer_only: true
    label: one viral moment
    claim: Private people have lost everything over one viral moment.
    paraphrases:
      - Justine Sacco was fired for a tweet before her plane landed.
      - A lorry driver got sacked over a misread hand gesture.
      - Teenagers lose their university places for an old video.
    rebuttals:
      - text: Those cases are retold for years because they are unusual, and it was an employer who chose to panic. Protect workers from hasty sacking, and leave the public its voice.
  - id: threats
    side: for
    answer_only: true
    label: threats and despair
    claim: Cancellations bring threats and abuse that drive people to despair.
    paraphrases:
      - People have taken their own lives after a pile-on.
      - They get doxxed and their children get death threats.
      - It's just cyberbullying with a halo.
    rebuttals:
      - text: Threats are crimes, and they fall on accusers at least as heavily as on the accused. I can condemn them and still defend the right to name wrongdoing and withdraw support.
  - id: who-decides
    side: for
    answer_only: true
    label: who sets the rules
    claim: A loud minority decides what is unacceptable and keeps changing the rules.
    paraphrases:
      - Who made Twitter judge and jury?
      - What was fine five years ago gets you fired today.
      - A few thousand angry accounts don't speak for society.
    rebuttals:
      - text: Nobody has to obey a call to boycott, and most such calls fizzle out. The ones that bite are those where a great many ordinary people look and agree.
  - id: metoo-journalism
    side: for
    answer_only: true
    label: credit for exposing abusers
    claim: Serious abusers were brought down by journalists and courts, not by cancel culture.
    paraphrases:
      - Weinstein was convicted by a jury.
      - MeToo was about real crimes and that's not cancelling.
      - R Kelly was stopped by prosecutors not hashtags.
    rebuttals:
      - text: The rumours about those men were known for decades while editors and prosecutors sat still. They moved when public anger made it safe to speak and costly to look away.
  - id: survivors-bias
    side: for
    answer_only: true
    label: the ones who never return
    claim: A few celebrity comebacks do not show that cancelling is harmless.
    paraphrases:
      - You only hear about the ones who survived.
      - Saying it doesn't exist ignores everyone who quietly lost a job.
      - Even if they recover they went through hell.
    rebuttals:
      - text: A harm that is said to be everywhere but can never be counted is a weak thing to rest on. We can count the harassed staff who used to leave while the culprit stayed.
  - id: both-sides
    side: for
    answer_only: true
    label: a weapon for anyone
    claim: The same tactics are used against minorities and progressive causes.
    paraphrases:
      - The right cancels people too, look at Bud Light.
      - Colin Kaepernick lost his career for kneeling.
      - One day the mob will come for your side.
    rebuttals:
      - text: Majorities could always ruin a dissenter, and they would not stop if everyone else did. What is new is that the people they pick on can organise and answer back.
  - id: outrage-profit
    side: for
    answer_only: true
    label: outrage for clicks
    claim: People join cancellations for fun and status more than for justice.
    paraphrases:
      - Influencers start drama to gain followers.
      - The algorithm rewards whoever is angriest.
      - It's used to settle personal scores.
    rebuttals:
      - text: Every cause attracts some show-offs, and their motives do not make the complaint untrue. What matters is whether the person did it and whether it stops.
  - id: consequences
    side: against
    answer_only: true
    label: facing consequences
    claim: Being cancelled is just facing the consequences of your own actions.
    paraphrases:
      - Free speech doesn't mean freedom from consequences.
      - Call it consequence culture.
      - If you don't want to be cancelled don't be racist.
    rebuttals:
      - text: Calling something a consequence does not show that it is deserved, since any punishment is one. I am asking whether it was true, whether it was in proportion and who checked.
  - id: metoo
    side: against
    answer_only: true
    label: the MeToo movement
    claim: Public pressure brought down abusers who had escaped for decades.
    paraphrases:
      - MeToo got Weinstein.
      - R Kelly was untouchable until the Mute campaign.
      - Without it Cosby would still be on TV.
    rebuttals:
      - text: Those men were exposed by careful reporting and by witnesses who gave evidence. We can keep all of that without setting crowds on people for a remark.
  - id: old-boycotts
    side: against
    answer_only: true
    label: the history of boycotts
    claim: Boycotts and shunning have always been tools of social progress.
    paraphrases:
      - Was the Montgomery bus boycott cancel culture?
      - We cancelled apartheid South Africa.
      - This is nothing new, societies always shamed people.
    rebuttals:
      - text: Those boycotts took on governments and companies, made a clear demand and ended when it was met. A cancellation picks on one person and offers no terms.
  - id: apologise
    side: against
    answer_only: true
    label: a way back
    claim: People who apologise sincerely are usually forgiven.
    paraphrases:
      - Only those who double down stay cancelled.
      - James Gunn said sorry and got his job back.
      - It pushes people to reflect and grow.
    rebuttals:
      - text: A crowd has nobody who can accept an apology, so each one is picked apart as fresh evidence. Those who get back in usually have rich friends to argue for them.
  - id: rare-mistakes
    side: against
    answer_only: true
    label: occasional mistakes
    claim: Wrongful cancellations are rare compared with the wrongs that get exposed.
    paraphrases:
      - False accusations hardly ever happen.
      - Courts make mistakes too and we keep them.
      - Usually there is a video or screenshots so we know they did it.
    rebuttals:
      - text: A court has rules of evidence and an appeal to catch its mistakes. A crowd never goes back to check, so you cannot know how often it is wrong.
  - id: think-first
    side: against
    answer_only: true
    label: thinking before speaking
    claim: It is good that people now think before they speak.
    paraphrases:
      - What exactly is it that you want to say and can't?
      - The only thing being chilled is bigotry.
      - Minorities have always had to watch their words.
    rebuttals:
      - text: The committed bigot talks as loudly as ever. It is the considerate person with an honest doubt about a live issue who goes quiet, because nobody can tell her where the line is.
  - id: no-right-to-fame
    side: against
    answer_only: true
    label: fame as a privilege
    claim: Nobody is entitled to fame or a platform.
    paraphrases:
      - Celebrities are role models and should meet a higher standard.
      - The public made them rich and can unmake them.
      - Losing a Netflix deal isn't being silenced.
    rebuttals:
      - text: Nobody is owed stardom, but the same treatment is given to nurses, students and shop workers. They never sought an audience, and what they lose is the rent.
  - id: harassment-separate
    side: against
    answer_only: true
    label: threats as a separate matter
    claim: Threats and doxxing are harassment, and are no part of cancel culture.
    paraphrases:
      - I don't defend death threats, I defend boycotts.
      - Trolls would exist anyway.
      - Blame social media for the abuse and not the people calling things out.
    rebuttals:
      - text: Point a vast crowd at one person and call her wicked, and the threats follow every time. The fear of that is what makes a cancellation work, so you cannot disown it.
  - id: moral-panic
    side: against
    answer_only: true
    label: a panic among the powerful
    claim: Complaints about cancel culture are a way for the powerful to dodge criticism.
    paraphrases:
      - It's a right-wing buzzword.
      - They moan about being silenced in their newspaper columns.
      - Elites just aren't used to being answered back.
    rebuttals:
      - text: Some famous people do cry wolf. The students and junior staff who bite their tongues have no column, and they come from every part of politics.
  - id: employers-choice
    side: against
    answer_only: true
    label: the employer's decision
    claim: Employers are entitled to drop someone who damages their reputation.
    paraphrases:
      - It's the company that fires them and not the crowd.
      - Would you want to work next to a known racist?
      - Brands can choose who represents them.
    rebuttals:
      - text: A firm under siege sacks first and never investigates, exactly as the campaign intended. That makes your boss the judge of everything you say outside work.
  - id: courts-fail
    side: against
    answer_only: true
    label: failing courts
    claim: People turn to cancelling because the justice system fails them.
    paraphrases:
      - Hardly any rape reports end in a conviction.
      - Ordinary people can't afford to sue.
      - HR protects the company so what else are victims meant to do?
    rebuttals:
      - text: A crowd takes up only the case with a famous name or a good video, so most victims still get nothing. They need courts that work, and a lottery of outrage is no substitute.
  - id: before
    side: against
    answer_only: true
    label: the world before
    claim: The world before cancel culture was worse for anyone without power.
    paraphrases:
      - In the old days everybody knew and nobody said a word.
      - Think of Jimmy Savile getting away with it for life.
      - Do you want to go back to casual racism on TV?
    rebuttals:
      - text: Attitudes were improving for decades through argument, reporting and law, long before the first pile-on. We are not forced to choose between cover-ups and mobs.
