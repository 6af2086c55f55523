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
    impact: A weapon meant for the mighty lands on people with no savings and no lawyer. Their bosses gain one more excuse to police their private lives.
    rebuttals:
      - kind: deny
        text: Powerful people do not always ride it out. Film producers, broadcasters and chief executives have lost their positions once the public knew what they had done.
      - kind: shrink
        text: If a worker can be sacked over a passing storm online, the fault lies in weak employment rights. Strengthen those and leave people free to complain.
    defence: The few stars who fell for good were mostly accused of crimes. For mere words, a star sells a comeback show and a cashier stays unemployed.
    question: Who is more afraid of going viral, a millionaire or someone on a temporary contract?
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
      - chain: cancel culture | - erodes | impunity | + encourages | abuse of power
        because: a star who drives customers away is no longer worth protecting
        starts: topic
        ends: bad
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
    impact: When every rebuke is called a cancellation, the famous get to play the victim, and the people they hurt drop out of the story.
    example: Louis C.K. admitted sexual misconduct, and went on to win a Grammy a few years later.
    rebuttals:
      - kind: deny
        text: You can name the cancelled people who recovered because they are still famous. Those who lost everything have no show on which to tell you.
      - kind: turn
        text: If cancelled people simply carry on, then cancelling holds nobody to account. All that remains of it is the abuse and the fear.
    defence: The same few ruined lives are retold year after year, which shows how unusual they are. The usual result is embarrassment and an apology, and that is in proportion.
    question: How do you tell someone who has been cancelled from someone who has just been criticised?
