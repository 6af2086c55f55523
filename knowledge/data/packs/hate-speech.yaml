format: 1
id: hate-speech
motion: We should ban hate speech
topic_side: against
same: [We should criminalise hate speech, Hate speech should be illegal, Hate speech should be a crime, We should outlaw hate speech, We should censor hate speech, We should restrict hate speech, We should ban incitement to hatred, We support hate speech laws, Hate speech laws do more good than harm, Free speech should not protect hate speech]
opposite: [We should legalise hate speech, We should abolish hate speech laws, We oppose hate speech laws, Hate speech laws do more harm than good, Hate speech should be protected as free speech]
author: model-written
points:
  - id: violence
    side: for
    label: from words to violence
    claim: Hate speech prepares the ground for violence against minorities.
    paraphrases:
      - Hateful words lead to hate crimes.
      - Genocide begins with dehumanising language.
      - Racist propaganda incites people to attack.
      - Calling a group vermin makes it easier to kill them.
    paths:
      - chain: hate speech | + spreads | dehumanisation | + enables | violence
        because: listeners hear their neighbours described as vermin again and again
        starts: topic
        ends: bad
      - chain: hate speech | + emboldens | lone attackers | - endanger | minority communities
        because: an unstable listener comes to believe that others will applaud him
        starts: topic
        ends: good
    impact: By the time that anyone gives the order to attack, the persuading has been done. A law that waits for that moment comes too late for the victims.
    example: Before and during the Rwandan genocide, radio broadcasts called Tutsi people cockroaches.
    rebuttals:
      - kind: shrink
        text: Threats and incitement to violence are crimes already. What you add is punishment for opinions, on a guess about what some other person may do later.
      - kind: deny
        text: Gagging hatemongers does not stop the violence. Weimar Germany prosecuted Nazi propagandists, and they used the trials as publicity.
    defence: A skilled hatemonger never says attack. He says that these people are a plague, and leaves the rest to his audience, so incitement law never touches him.
    question: What do you think a speaker wants done when he calls his neighbours an infestation?
  - id: dignity
    side: for
    label: equal dignity
    claim: Everyone has a right to live without being publicly branded as less than human.
    principle: offensive-speech/second
    paraphrases:
      - Hate speech is an attack on human dignity.
      - Your freedom ends where other people's rights begin.
      - We punish libel of one person, so why not of a whole race?
      - Minorities deserve to be treated as equal citizens.
    paths:
      - chain: hate speech | - undermines | equal standing | + sustains | a shared society
        because: some citizens are publicly told that they do not belong
        starts: topic
        ends: good
    impact: A parent should be able to walk a child to school without passing posters that say their family is filth.
    rebuttals:
      - kind: deny
        text: Your dignity rests on your equal rights, and a bigot's opinion cannot take those away. The law can guarantee how you are treated, but not what is said of you.
      - kind: outweigh
        text: Being allowed to speak your mind is part of dignity too. A state that picks which beliefs adults may voice or hear demeans every one of us.
    defence: The law already guards one person's good name against lies. It makes no sense for that protection to vanish when the smear covers a million people.
    question: Why may I sue a man for calling me a thief, but do nothing when he says it of my whole race?
  - id: distress
    side: for
    label: harm to its targets
    claim: Hate speech does real psychological harm to the people it targets.
    principle: the-vulnerable/first
    paraphrases:
      - Slurs cause anxiety, depression and trauma.
      - Words can hurt as much as blows.
      - Victims end up afraid to leave the house.
      - Constant homophobic abuse drives young people to despair.
    paths:
      - chain: hate speech | + creates | constant fear | - damages | mental health
        because: the target cannot know which stranger will go beyond words
        starts: topic
        ends: good
      - chain: hate speech | + instils | shame in children | - damages | their confidence
        because: the young believe what they keep hearing about themselves
        starts: topic
        ends: good
    impact: People change their route, hide their faith and let go of a partner's hand. They pay every day for somebody else's freedom.
    rebuttals:
      - kind: shrink
        text: Hounding or threatening a person is harassment, and is punished already. A hate speech law goes further, to opinions addressed to nobody in particular.
      - kind: outweigh
        text: Many things that people must be free to say cause real distress, including attacks on a faith or a way of life. If pain is the test, the most easily hurt decide what everyone may say.
    defence: Harassment law needs one offender who keeps at it. A person abused once each by a hundred strangers is just as frightened, and has no remedy.
    question: How many times should someone have to hear that they deserve to be wiped out before it counts as harm?
  - id: silencing
    side: for
    label: silencing minorities
    claim: Hate speech drives its targets out of public debate.
    principle: offensive-speech/second
    paraphrases:
      - Abuse intimidates minorities into keeping quiet.
      - People quit politics because of racist pile-ons.
      - Banning bigotry means more voices get heard.
      - You can't answer back when you are scared.
    paths:
      - chain: hate speech | - deters | minority participation | + strengthens | democracy
        because: anyone who speaks up becomes the next target
        starts: topic
        ends: good
      - chain: hate speech | - drives out | minority candidates | + improve | political representation
        because: standing for office brings a flood of abuse to the family
        starts: topic
        ends: good
    impact: We never hear from the candidate who did not stand or the writer who closed her account. That is lost speech too.
    rebuttals:
      - kind: turn
        text: Minorities often need fierce words to describe what is done to them. A hate speech law lets their opponents report them to the police for it.
      - kind: deny
        text: Minorities won their place in public debate by speaking through far worse abuse. What keeps people in the debate is allies and protection from threats, and neither needs a ban.
    defence: Some people are brave enough to speak through it, but courage should not be an entry fee that only minorities pay.
    question: Whose voice would you rather lose, the one shouting slurs or the one driven out by them?
  - id: normalisation
    side: for
    label: making prejudice respectable
    claim: Tolerating hate speech makes prejudice seem normal.
    principle: coercion/first
    paraphrases:
      - The law should send a message that racism is unacceptable.
      - Bigots are emboldened when nothing happens to them.
      - Hateful rhetoric spreads discrimination and divides society.
      - Extremists recruit by saying these things openly.
    paths:
      - chain: hate speech | + normalises | prejudice | + drives | discrimination
        because: people take their sense of the acceptable from what they hear
        starts: topic
        ends: bad
      - chain: hate speech | + rewards | scapegoating by politicians | - erodes | social cohesion
        because: each slur that goes unpunished makes the next one easier
        starts: topic
        ends: good
    impact: What is said freely from the platform turns up later in who gets the flat, the job and the benefit of the doubt.
    rebuttals:
      - kind: deny
        text: Allowing a bigot to speak is not approving of him. Open prejudice can cost you your friends and your job in America, where it is perfectly legal.
      - kind: turn
        text: A ban teaches bigots to swap slurs for polite code. That makes their prejudice sound more reasonable, and carries it to a wider audience.
    defence: Social disapproval works only while most people disapprove. The law holds the line in the places and the years when hatred is popular.
    question: What does a child conclude when racist abuse is shouted in the square and the police walk past?
  - id: narrow-law
    side: for
    label: limits that already work
    claim: Democracies can ban hate speech and still have vigorous debate.
    paraphrases:
      - Free speech has never been absolute.
      - Canada and Germany have these laws and are still free countries.
      - Courts can tell criticism from stirring up hatred.
      - Slurs add nothing to any discussion.
    paths:
      - chain: banning hate speech | + protects | civil debate | + strengthens | democracy
        because: speakers may attack any idea but may not vilify a people
        starts: motion
        ends: good
      - chain: banning hate speech | + widens | public participation | + enriches | political debate
        because: people can join an argument without facing racial abuse
        starts: motion
        ends: good
    impact: You can still argue for any policy on borders, religion or marriage. All that you lose is the freedom to whip up hatred of the people concerned.
    example: Canada makes it a crime to wilfully promote hatred, with defences for truth and good-faith religious argument.
    rebuttals:
      - kind: deny
        text: Democracies with hate speech laws have sent the police after comedians, preachers and people who quoted song lyrics. The line does not stay where it was drawn.
      - kind: shrink
        text: Debate may look vigorous under a ban, because you hear only those who still dare to speak. The opinions that were swallowed leave no record.
    defence: Every law produces a few foolish cases, and appeal courts are there to correct them. Immigration and religion are argued over furiously in all those countries.
    question: Which serious argument cannot be made without stirring up hatred of a whole people?
  - id: recruitment
    side: for
    label: recruiting the young
    claim: Hate speech is how extremist movements find and recruit new members.
    paraphrases:
      - Teenagers get radicalised by racist videos.
      - Algorithms push hate at lonely young men.
      - Ban it and you cut off the pipeline to the far right.
    paths:
      - chain: hate speech | + attracts | young recruits | + strengthen | violent movements
        because: a lonely teenager is handed someone to blame for everything
        starts: topic
        ends: bad
    impact: Hardly anyone goes looking for a terrorist group. They stumble on its material in an ordinary feed, and a ban takes it out of that feed.
    rebuttals:
      - kind: turn
        text: To a rebellious teenager, a forbidden idea looks like a truth that adults are hiding. He finds it anyway, in a place where nobody answers it.
      - kind: deny
        text: People join those movements for friendship and purpose, and the slogans come later. Recruiters open with jokes and half-truths that no ban could touch.
    defence: A few will hunt for what is forbidden. Far more simply watch what is put in front of them, and preachers of hate lose most of their audience when they leave the big sites.
    question: Why do extremists fight so hard to stay on mainstream platforms if it wins them nobody?
  - id: group-libel
    side: for
    label: lies about whole groups
    claim: We punish lies about one person, so we should punish lies about a whole people.
    principle: offensive-speech/second
    paraphrases:
      - Hate speech is just defamation of a group.
      - I can sue if you call me a criminal but not if you say my whole race is.
      - Libel law protects the rich, why not minorities?
    paths:
      - chain: hate speech | + spreads | false stereotypes | - damage | job prospects
        because: a lie about a group attaches to each of its members
        starts: topic
        ends: good
    impact: The slander follows a person into every interview and every flat viewing. She cannot clear her name, because she was never named.
    rebuttals:
      - kind: deny
        text: Libel needs a false statement of fact and a victim who can show a loss. Hate speech laws punish opinions, and often allow no defence of truth.
      - kind: turn
        text: Treat it as libel and the court must hear evidence on whether the slur is true. A racist would love nothing more than that trial.
    defence: Saying that a people spreads disease or preys on children is a claim of fact, and a false one. It does not become harmless by having more victims.
    question: Why should a lie become lawful when it is told about a million people at once?
  - id: everyday-life
    side: for
    label: freedom to go out
    claim: Hate speech shuts its targets out of ordinary public places.
    principle: the-vulnerable/first
    paraphrases:
      - Women in hijabs are scared to take the bus.
      - People hide their kippah or stop holding hands.
      - Minorities avoid football grounds because of the abuse.
    paths:
      - chain: hate speech | - restricts | access to public places | + supports | equal opportunity
        because: people learn which streets and buses will bring abuse
        starts: topic
        ends: good
    impact: We made it illegal for a shop to turn people away for their colour. Abuse on the pavement outside keeps them away just as well.
    rebuttals:
      - kind: deny
        text: Abusing a person on a bus is already harassment. A hate speech law adds the power to punish opinions that were aimed at nobody present.
      - kind: shrink
        text: Street abuse comes from strangers who are gone in seconds, and laws against it are seldom enforced. Police on the bus would help, and another offence would not.
    defence: Harassment law usually wants one offender and one victim. It misses the poster, the chant and the hundred strangers who each do it once.
    question: Whose freedom matters more, the man shouting the slur or the family that no longer goes out?
  - id: trust-in-law
    side: for
    label: confidence in the law
    claim: A ban shows minorities that the state is on their side.
    principle: coercion/first
    paraphrases:
      - It sends a message that racism has no place here.
      - Why would you trust police who protect a Nazi march?
      - If the law does nothing people will take it into their own hands.
    paths:
      - chain: banning hate speech | + builds | trust in the police | + encourages | crime reporting
        because: victims see officers act against their abusers
        starts: motion
        ends: good
    impact: A family that is told that nothing can be done does not ring again. The next time, it may be about something far worse.
    rebuttals:
      - kind: turn
        text: A ban promises far more than the police can deliver. Each complaint that is dropped tells a minority that the state has read the abuse and approved it.
      - kind: deny
        text: Leaders can condemn bigots and stand beside their targets without arresting anyone. Trust comes from fair policing and from solving real crimes.
    defence: A minister's sympathy is worth little when officers are escorting the march past your door. People judge a state by what it will enforce.
    question: What should an officer say to a family whose street is leafleted with calls for their expulsion?
  - id: free-speech
    side: against
    label: the right to offend
    claim: Freedom of speech must cover even opinions that we find hateful.
    principle: offensive-speech/first
    paraphrases:
      - Nobody has a right not to be offended.
      - The state should punish actions and leave opinions alone.
      - I hate what they say but defend their right to say it.
      - A ban creates thought crime.
    paths:
      - chain: banning hate speech | + establishes | state control of opinion | - threatens | individual liberty
        because: officials gain the power to punish a point of view
        starts: motion
        ends: good
    impact: Popular opinions need no protection. Once a view can be outlawed for being vile, your own speech is safe only while the majority can stand it.
    example: The American Civil Liberties Union defended the right of neo-Nazis to march in Skokie.
    rebuttals:
      - kind: deny
        text: A hate speech law does not punish an opinion for being offensive. It punishes a public campaign to make people loathe their neighbours, which is an act with victims.
      - kind: outweigh
        text: Free speech already gives way for libel, fraud and threats. A minority's safety matters at least as much as a businessman's reputation.
    defence: Libel and threats are defined by a specific injury, whatever your politics. A hate speech law picks out a point of view, and that is the power no state should have.
    question: If free speech does not cover views that you detest, what is it for?
  - id: vagueness
    side: against
    label: defining hate
    claim: Hate speech is so vague that a ban would chill honest debate.
    paraphrases:
      - Who decides what counts as hateful?
      - What is offensive is completely subjective.
      - People will be afraid to discuss immigration or religion.
      - Comedians and academics will censor themselves.
    paths:
      - chain: banning hate speech | + encourages | self-censorship | - stifles | open debate
        because: nobody knows where the line is until the police call
        starts: motion
        ends: good
      - chain: banning hate speech | + invites | malicious complaints | - ruin | innocent people's reputations
        because: anyone losing an argument can report the other side
        starts: motion
        ends: good
    impact: The careful and the moderate fall silent first. The hardest questions are left to people who do not care about the law.
    example: The Finnish politician Päivi Räsänen faced years of prosecution over a pamphlet and a tweet about homosexuality and the Bible.
    rebuttals:
      - kind: deny
        text: Hate speech can be defined as tightly as harassment or fraud. Require an intent to stir up hatred against a group, and honest debate falls outside it.
      - kind: outweigh
        text: A few speakers may pause over their wording. That is a far smaller chill than the fear which keeps the targets of hatred from speaking at all.
    defence: Even a tight definition is applied first by a complainant and a constable. Being cleared after two years in court is warning enough to everyone watching.
    question: Can you give me a test that tells a harsh criticism of a religion from hatred of its followers?
  - id: misuse
    side: against
    label: a weapon for the powerful
    claim: Governments will turn hate speech laws against dissenters and minorities.
    principle: checks-on-power/first
    paraphrases:
      - Those in power will label their critics as hateful.
      - It is a slippery slope to political censorship.
      - These laws end up hurting the groups they were meant to protect.
      - Activists will be the ones who get arrested.
    paths:
      - chain: banning hate speech | + enables | selective prosecution | - silences | dissent
        because: those in office choose whose anger counts as a crime
        starts: motion
        ends: good
      - chain: banning hate speech | + expands | police powers | - endanger | minority activists
        because: angry words about an oppressor can be charged as hatred too
        starts: motion
        ends: good
    impact: The law will be enforced by the same police and politicians that minorities already have reason to distrust.
    example: Russia has used its law against inciting hatred to prosecute critics of the government.
    rebuttals:
      - kind: deny
        text: A regime that wants to jail dissenters will do it with or without a hate speech law. Where courts are independent, criticising ministers is plainly outside it.
      - kind: shrink
        text: Misuse is a reason to draft with care. Protect only traits such as race and religion, and never parties, officials or the police.
    defence: The list of protected groups is only ever one vote from growing. Even democracies have used these laws against protesters, as France did against boycott campaigners.
    question: Whose speech would the government that you fear most call hateful?
  - id: counter-speech
    side: against
    label: answering bigotry
    claim: Bigotry is better defeated by open argument than by prosecution.
    principle: coercion/second
    paraphrases:
      - The cure for bad speech is more speech.
      - Sunlight is the best disinfectant.
      - You can't change a racist's mind by fining him.
      - Education tackles the roots of prejudice and a ban doesn't.
    paths:
      - chain: open debate | + encourages | public rebuttal | - weakens | prejudice
        because: a claim made aloud can be tested in front of everyone
        starts: opposite
        ends: bad
      - chain: banning hate speech | - prevents | honest conversations | + change | prejudiced minds
        because: people will not admit to a view that could get them arrested
        starts: motion
        ends: good
    impact: A generation that has only been told that racism is forbidden will not know how to answer it when it comes in a clever form.
    rebuttals:
      - kind: deny
        text: A slur is not an argument, so there is nothing to refute. Racism has been answered for centuries, and it still spreads wherever it gets an audience.
      - kind: outweigh
        text: Open argument makes minorities defend their own humanity over and over, to people who are not listening. That is too much to ask for the chance of converting a bigot.
    defence: The argument is for the onlookers, who can be moved. Attitudes to race and sexuality were transformed by people making the case, often with the law against them.
    question: Has anyone ever stopped hating because a court told them to?
  - id: martyrs
    side: against
    label: making martyrs of bigots
    claim: Prosecuting bigots turns them into martyrs and wins them followers.
    paraphrases:
      - A trial gives racists free publicity.
      - Banned ideas become more attractive.
      - The far right gets to pose as the defender of free speech.
      - Censorship feeds their sense of persecution.
    paths:
      - chain: banning hate speech | + creates | martyrs | + inspire | extremism
        because: a trial lets a bigot pose as a persecuted truth-teller
        starts: motion
        ends: bad
      - chain: banning hate speech | + generates | publicity for bigots | + spreads | hateful ideas
        because: every news report of the trial repeats what was said
        starts: motion
        ends: bad
    impact: A crank with a tiny audience gets national headlines. He no longer has to defend his views, only his right to hold them, and that is a far more popular cause.
    rebuttals:
      - kind: deny
        text: Most people convicted of hate speech are never heard of again. Losing a platform usually shrinks a following, because casual listeners drift away.
      - kind: shrink
        text: Bigots claim to be persecuted whatever we do, even when they are only criticised. A prosecution adds little to a story that they tell already.
    defence: The obscure ones were never the danger. A gifted demagogue gains from a trial either way, since conviction proves persecution and acquittal looks like approval.
    question: What better advertisement could you give a demagogue than a day in the dock?
  - id: underground
    side: against
    label: hatred out of sight
    claim: A ban drives hatred underground, where it grows more extreme.
    principle: black-market/second
    paraphrases:
      - Racists will just move to private echo chambers.
      - I would rather know who the bigots are.
      - They will switch to code words and dog whistles.
      - Hiding prejudice makes it harder to monitor.
    paths:
      - chain: banning hate speech | + creates | echo chambers | + breed | extremism
        because: people with ugly views retreat to groups where everyone agrees
        starts: motion
        ends: bad
      - chain: banning hate speech | - hides | early warning signs | + help | the police
        because: dangerous people stop saying in public what they believe
        starts: motion
        ends: good
    impact: We lose the warning signs. The angry young man whom someone might have talked round now hears only from people who are angrier.
    rebuttals:
      - kind: turn
        text: Underground is where I want hatred to be. A movement that has to whisper cannot fill a square, frighten a neighbourhood or recruit passers-by.
      - kind: deny
        text: Extremists run closed groups whether or not hate speech is legal. Their public preaching is how they fill those groups with newcomers.
    defence: A closed group online is one link away, so the newcomers still arrive. What is missing once they get there is anyone who disagrees.
    question: How do you challenge a racist whom you can no longer hear?
  - id: police-time
    side: against
    label: police time
    claim: Policing hateful words takes officers away from serious crime.
    paraphrases:
      - Cops are knocking on doors over tweets while burglaries go unsolved.
      - You can't investigate millions of posts.
      - The courts would be clogged with petty complaints.
    paths:
      - chain: banning hate speech | - drains | police time | + protects | victims of violence
        because: every online quarrel can be reported as a crime
        starts: motion
        ends: good
    impact: A post is an easy case, with the evidence typed out and signed. The assault with no witnesses goes to the bottom of the pile.
    rebuttals:
      - kind: shrink
        text: A high threshold leaves only the worst cases, and prosecutors choose among those. We do not legalise fraud because there is a lot of it online.
      - kind: turn
        text: People who attack mosques and synagogues often announce their hatred first. Following up the words is some of the best prevention that police can do.
    defence: Someone has to read every complaint to learn that it falls below your threshold. For each real plotter there are thousands of loudmouths, and he is lost among them.
    question: Which crimes should the police spend less time on so that they can read posts?
  - id: over-removal
    side: against
    label: censorship by algorithm
    claim: A ban would make platforms delete lawful speech to avoid fines.
    paraphrases:
      - Tech companies will over-censor to be safe.
      - Algorithms can't understand sarcasm or context.
      - Victims get suspended for quoting the abuse they received.
    paths:
      - chain: banning hate speech | + encourages | automatic deletion | - silences | innocent users
        because: a platform is fined for leaving posts up but never for removing them
        starts: motion
        ends: good
    impact: A filter cannot tell a racist from the woman who is exposing him. She loses her account with no judge and no hearing.
    rebuttals:
      - kind: turn
        text: Platforms already delete by secret rules that change with their owner's mood. A law gives one public standard and a right of appeal.
      - kind: outweigh
        text: A post removed by mistake can be restored the next day. A campaign of hatred left up for a week has reached everyone that it was meant to.
    defence: The platforms will keep their own rules and add yours on top. Few people appeal, and a post restored after the argument has ended is worthless.
    question: Why would a company risk a fine to defend your borderline post?
  - id: blasphemy
    side: against
    label: criticism of religion
    claim: Hate speech laws become blasphemy laws that shield religions from criticism.
    principle: offensive-speech/first
    paraphrases:
      - Criticising Islam or Christianity gets called hate.
      - Charlie Hebdo would be prosecuted.
      - Ex-believers won't be able to speak about their own faith.
    paths:
      - chain: banning hate speech | - deters | criticism of religion | + protects | dissenters within faiths
        because: believers can report an attack on doctrine as an attack on themselves
        starts: motion
        ends: good
    impact: The first to be silenced is the woman who has left a faith and wants to say why. Its leaders have lawyers, and she has none.
    rebuttals:
      - kind: deny
        text: The law can protect believers and leave beliefs open to ridicule. English law says in terms that insulting a religion is no offence.
      - kind: shrink
        text: Charlie Hebdo was taken to court over its cartoons of Muhammad, and it won. Judges can tell satire on a creed from a call to hate its followers.
    defence: Winning after a year in court is a punishment in itself. A magazine can bear that, and a lone writer will just keep quiet.
    question: How can I say that a religion is cruel without someone hearing that its followers are?
  - id: code-words
    side: against
    label: hatred in code
    claim: A ban teaches bigots to use coded language that is more persuasive.
    principle: black-market/second
    paraphrases:
      - They'll just switch to dog whistles.
      - Ban one slur and they invent another.
      - Clever racists stay legal and only the stupid get caught.
    paths:
      - chain: banning hate speech | + encourages | coded language | + spreads | prejudice
        because: bigots learn to say the same thing in respectable words
        starts: motion
        ends: bad
    impact: An open slur repels most listeners. A polite hint gets invited onto television, and your law is the editor that supplies it.
    rebuttals:
      - kind: turn
        text: A message that must be disguised reaches fewer people and frightens fewer victims. Making racists mumble is a gain.
      - kind: deny
        text: Courts look at what words mean in context, as they do with a veiled threat. A code that every follower understands is one that a jury can understand too.
    defence: Once courts punish hidden meanings, innocent words become evidence and nobody is safe. If they do not, you catch only the drunk and the clumsy.
    question: Will you prosecute a hint, or let the most skilful racists carry on?
  - id: not-absolute
    side: for
    answer_only: true
    label: limits on free speech
    claim: Free speech already has limits, and hate speech belongs among them.
    paraphrases:
      - You can't shout fire in a crowded theatre.
      - We ban threats, fraud and libel.
      - No right is absolute when it harms others.
    rebuttals:
      - text: Those limits cover a direct injury to someone, whatever the speaker's politics. Yours would punish a point of view, which is the very thing that free speech exists to protect.
  - id: definition
    side: for
    answer_only: true
    label: a clear definition
    claim: Hate speech can be defined tightly enough for courts to apply.
    paraphrases:
      - I mean deliberately stirring up hatred over race, religion or sexuality.
      - It's not about being offended, there's a high threshold.
      - Judges draw lines all the time with words like reasonable.
    rebuttals:
      - text: Your definition rests on the word hatred, which is the very thing in dispute. A judge may get it right in the end, but the arrest is made by an officer acting on an angry complaint.
  - id: rwanda
    side: for
    answer_only: true
    label: the road to genocide
    claim: History's genocides began with hateful words.
    paraphrases:
      - Rwandan radio called Tutsis cockroaches.
      - The Holocaust started with propaganda and not gas chambers.
      - Facebook posts fuelled the killing of the Rohingya.
    rebuttals:
      - text: That propaganda was backed by those in power, who silenced anyone who answered it. A hate speech law would have been in the killers' hands.
  - id: other-democracies
    side: for
    answer_only: true
    label: Germany and Canada
    claim: Many free countries ban hate speech without becoming tyrannies.
    paraphrases:
      - Germany outlaws Holocaust denial.
      - Canada and most of Europe have these laws.
      - The slippery slope never happened in Britain.
    rebuttals:
      - text: Those countries have taken comedians and preachers to court, and sent police to people's homes over posts. Their far right has grown all the same.
  - id: cannot-debate
    side: for
    answer_only: true
    label: the limits of argument
    claim: Counter-speech does not work against hatred.
    paraphrases:
      - You can't reason with a Nazi.
      - Why should I have to debate my own humanity?
      - The marketplace of ideas fails when lies go viral.
    rebuttals:
      - text: The argument is for the audience, and others can make it on the victim's behalf. Attitudes to race and to gay people were transformed by speaking, in America as much as anywhere with a ban.
  - id: less-reach
    side: for
    answer_only: true
    label: a smaller audience
    claim: Hatred that is driven underground reaches far fewer people.
    paraphrases:
      - Good, let them hide in their basements.
      - Deplatforming works, look at Milo.
      - They can't recruit if nobody hears them.
    rebuttals:
      - text: Underground now means an app that any teenager can install. The audience there hears no reply at all, and several mass killers came from exactly such forums.
  - id: safeguards
    side: for
    answer_only: true
    label: safeguards against misuse
    claim: Independent courts would stop a hate speech law from being abused.
    paraphrases:
      - We'd exempt comedy, art and academic debate.
      - Prosecutors would have to prove intent before a jury.
      - Any law can be misused, that's why we have appeals.
    rebuttals:
      - text: An acquittal comes after the arrest, the seized phone and the lost job. Most people who see that happen will stay silent, and no court ever hears their case.
  - id: no-value
    side: for
    answer_only: true
    label: speech with no value
    claim: Hate speech adds nothing of value to public debate.
    paraphrases:
      - What idea can't you express without a slur?
      - Racism isn't an opinion worth protecting.
      - We lose nothing if bigots shut up.
    rebuttals:
      - text: Every censor has thought that the speech he banned was worthless. These laws reach well past slurs, to clumsy and angry arguments about migration, religion and sex that a democracy has to have.
  - id: light-penalties
    side: for
    answer_only: true
    label: modest penalties
    claim: A ban need not mean prison for a stupid remark.
    paraphrases:
      - First offences would get a warning or a fine.
      - We'd send people on education courses.
      - Jail is only for repeat organisers.
    rebuttals:
      - text: Even a fine brands someone a convicted bigot for every future employer. Light penalties also make police readier to use the law, so more people are dragged in.
  - id: platforms-fail
    side: for
    answer_only: true
    label: failures of self-policing
    claim: Social media firms will not deal with hatred unless the law makes them.
    paraphrases:
      - Outrage is their business model.
      - Black footballers get racist abuse and reporting it does nothing.
      - You can't just block thousands of accounts.
    rebuttals:
      - text: A company facing fines will delete anything that might be trouble, including the victims' replies. Mass abuse of a person is already harassment, so enforce that and give users better filters.
  - id: words-wound
    side: for
    answer_only: true
    label: words as weapons
    claim: Hateful words can injure as badly as blows.
    paraphrases:
      - Sticks and stones is a lie.
      - People have killed themselves over homophobic abuse.
      - Hate speech is a form of violence.
    rebuttals:
      - text: Hounding a person is already a crime, and should be. If a painful opinion counts as violence, then anyone who feels hurt may answer it with force, and debate is over.
  - id: law-teaches
    side: for
    answer_only: true
    label: law as a teacher
    claim: Banning hate speech would change attitudes over time.
    paraphrases:
      - Laws set the norm, like with drink driving.
      - Kids who never hear it won't grow up repeating it.
      - Anti-discrimination laws made racism unacceptable.
    rebuttals:
      - text: Those laws changed conduct, and minds followed as people came to work and live together. Forbidding an opinion only teaches people to hide it until they reach the polling booth.
  - id: who-decides
    side: against
    answer_only: true
    label: who defines hate
    claim: Nobody can be trusted to decide what counts as hate.
    paraphrases:
      - Offence is subjective.
      - One person's hate speech is another's honest opinion.
      - Where exactly do you draw the line?
    rebuttals:
      - text: Courts decide, as they do for threats and harassment. The test is whether someone set out to stir up hatred of a people, and a listener's hurt feelings do not meet it.
  - id: slope
    side: against
    answer_only: true
    label: an ever-growing list
    claim: A ban on hate speech will keep widening.
    paraphrases:
      - It's a slippery slope to Orwell's thought police.
      - Today it's slurs and tomorrow it's any unpopular view.
      - Every group will demand to be added to the list.
    rebuttals:
      - text: Many democracies have had these laws for half a century, and their people still argue furiously about everything. Each extension needs a vote, and some have been repealed.
  - id: existing-law
    side: against
    answer_only: true
    label: laws that we already have
    claim: Laws against threats and incitement already cover the real harm.
    paraphrases:
      - Calling for violence is illegal anyway.
      - Harassment is a crime so why do we need more?
      - Punish actions and not words.
    rebuttals:
      - text: Those laws need a particular victim or a call to a particular crime. A man can spend years telling a crowd that their neighbours are vermin, and never break either.
  - id: offence
    side: against
    answer_only: true
    label: no right against offence
    claim: Nobody has a right not to be offended.
    paraphrases:
      - Words aren't violence.
      - Grow a thicker skin or just block them.
      - Hurt feelings shouldn't be a police matter.
    rebuttals:
      - text: Offend me as much as you like. My concern is what your listeners are being taught to do to me, and I cannot block that by looking away.
  - id: comedy
    side: against
    answer_only: true
    label: jokes and satire
    claim: A ban would put comedians and artists at risk.
    paraphrases:
      - A man in Scotland was convicted over a video of his pug.
      - Edgy jokes would become crimes.
      - Satire and rap lyrics would get censored.
    rebuttals:
      - text: A law that requires an intent to stir up hatred leaves a joke alone. Savage comedy fills theatres in countries with these bans, and the rare bad case is a reason to draft with care.
  - id: america
    side: against
    answer_only: true
    label: the First Amendment
    claim: America shows that a country can fight bigotry while protecting hateful speech.
    paraphrases:
      - The First Amendment gets it right.
      - The ACLU defended Nazis at Skokie.
      - The civil rights movement depended on free speech.
    rebuttals:
      - text: America has also had racist massacres by men repeating what they had freely read. Civil rights marchers demanded equality, and a law against vilifying a race takes nothing from that.
  - id: weimar
    side: against
    answer_only: true
    label: bans that failed
    claim: Hate speech laws have failed to stop hatred where they were tried.
    paraphrases:
      - Weimar Germany prosecuted Nazis and it didn't help.
      - France has strict laws and plenty of antisemitism.
      - Banning words doesn't change what people think.
    rebuttals:
      - text: No law ends the thing that it forbids, and we keep the law on theft. A bigot who must keep it to himself frightens fewer people and converts fewer still.
  - id: educate
    side: against
    answer_only: true
    label: education instead
    claim: Education would do more against prejudice than a ban.
    paraphrases:
      - Teach tolerance in schools.
      - Tackle the root causes of racism.
      - Daryl Davis got Klansmen to quit by talking to them.
    rebuttals:
      - text: I want the teaching too, but it takes years and misses the adults. The family being vilified this week should not have to wait until every bigot has been patiently won round.
  - id: social-sanction
    side: against
    answer_only: true
    label: social consequences
    claim: Society can punish bigots without involving the state.
    paraphrases:
      - Racists already get fired and shunned.
      - Let platforms set their own rules.
      - Boycott them, don't jail them.
    rebuttals:
      - text: Shame works only where the victim is more popular than the bigot, so it fails those in most danger. An online mob also gives no hearing and no appeal, and a court gives both.
  - id: know-them
    side: against
    answer_only: true
    label: knowing who the bigots are
    claim: It is safer to let bigots show who they are.
    paraphrases:
      - I'd rather know who the racists are.
      - Sunlight is the best disinfectant.
      - Let them talk and they discredit themselves.
    rebuttals:
      - text: Minorities already know, and they pay the price of everyone else finding out. Hatred has had more sunlight online than ever before, and it has thrived on it.
  - id: preachers
    side: against
    answer_only: true
    label: traditional beliefs
    claim: A ban would criminalise sincere religious and moral beliefs.
    paraphrases:
      - A pastor could be arrested for quoting the Bible.
      - A Finnish politician was put on trial for a tweet about scripture.
      - Traditional views on marriage or gender would be illegal.
    rebuttals:
      - text: Anyone may teach that something is a sin, and the law can say so. Calling a group of people a disease is another matter, and a pulpit does not make it less dangerous.
  - id: no-link
    side: against
    answer_only: true
    label: the link to violence
    claim: There is little proof that hateful words cause violence.
    paraphrases:
      - Correlation isn't causation.
      - Millions see that stuff and never hurt anybody.
      - Blame the attacker and not something he read.
    rebuttals:
      - text: Most listeners do nothing, and it takes only one. The gunmen in Christchurch and Buffalo wrote down their reasons, and they were the slogans that they had been fed.
