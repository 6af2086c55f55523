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
    impact: You can still argue for any policy on borders, religion or marriage. All that you lose is the freedom to whip up hatred of the people concerned.
    example: Canada makes it a crime to wilfully promote hatred, with defences for truth and good-faith religious argument.
    rebuttals:
      - kind: deny
        text: Democracies with hate speech laws have sent the police after comedians, preachers and people who quoted song lyrics. The line does not stay where it was drawn.
      - kind: shrink
        text: Debate may look vigorous under a ban, because you hear only those who still dare to speak. The opinions that were swallowed leave no record.
    defence: Every law produces a few foolish cases, and appeal courts are there to correct them. Immigration and religion are argued over furiously in all those countries.
    question: Which serious argument cannot be made without stirring up hatred of a whole people?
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
    impact: We lose the warning signs. The angry young man whom someone might have talked round now hears only from people who are angrier.
    rebuttals:
      - kind: turn
        text: Underground is where I want hatred to be. A movement that has to whisper cannot fill a square, frighten a neighbourhood or recruit passers-by.
      - kind: deny
        text: Extremists run closed groups whether or not hate speech is legal. Their public preaching is how they fill those groups with newcomers.
    defence: A closed group online is one link away, so the newcomers still arrive. What is missing once they get there is anyone who disagrees.
    question: How do you challenge a racist whom you can no longer hear?
