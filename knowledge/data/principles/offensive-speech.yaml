format: 1
id: offensive-speech
name: Offensive speech
first:
  text: Free speech means nothing if it covers only what we like to hear. It has to include ideas that shock and offend us.
  weighing:
    - An offensive remark can be answered. An idea that was never voiced cannot be tested, and we never learn what we lost.
    - A speaker can upset the people who hear them. A censor decides for everybody.
  points:
    - id: who-decides
      label: who defines offence
      claim: Any power to silence offensive views will be turned on legitimate dissent.
      paraphrases:
        - Who gets to decide what's offensive?
        - Censorship is a slippery slope.
        - Blasphemy laws get used to lock up minorities.
        - Ban flag burning and next it's any protest against the government.
      paths:
        - chain: '[SUBJECT] | - restrains | censorship | - silences | dissent'
          because: nobody gets to rule a view out by disliking it
          ends: good
        - chain: '[SUBJECT] | + invites | censorship | - silences | dissent'
          because: those in charge get to say what counts as offensive
          ends: good
      impact: Every movement for change has offended the respectable people of its day. The weak need this freedom far more than the strong.
      example: Campaigners against slavery once had their pamphlets seized as dangerous and inflammatory.
      rebuttals:
        - kind: deny
          text: We draw lines round threats, fraud and libel without losing the right to dissent. A line round abuse can be drawn just as carefully.
        - kind: outweigh
          text: You fear that dissenters might be silenced one day. The targets of abuse are being driven into silence now.
      defence: A threat or a fraud can be proved. Offence depends on who is listening, so the line moves with whoever has the power to complain.
      question: Would you let your political opponents decide what is too offensive to say?
    - id: open-challenge
      label: answering bad ideas
      claim: Bad ideas are best defeated by being aired and answered.
      paraphrases:
        - Sunlight is the best disinfectant.
        - The answer to bad speech is more speech.
        - Holocaust deniers fall apart when historians confront them.
        - Students need to hear views they hate so they can argue back.
      paths:
        - chain: '[SUBJECT] | + encourages | open debate | - exposes | falsehood'
          because: claims have to face their critics in public
          ends: bad
        - chain: '[SUBJECT] | - stifles | open debate | - exposes | falsehood'
          because: claims get shut out before anyone has answered them
          ends: bad
      impact: People who have never heard a bad argument answered have no defence when they finally meet it.
      rebuttals:
        - kind: deny
          text: Bad ideas do not spread by winning arguments. They spread by repetition and fear, and the careful answer reaches a fraction of the audience.
        - kind: turn
          text: Airing a hateful idea tells the audience that it is one of two reasonable sides. The speaker wanted the stage, and does not mind losing on points.
      defence: I do not expect to convert the speaker. The answer is for the people watching, who will notice if we seem afraid to give one.
      question: If the view is so plainly wrong, why do you expect it to win?
    - id: martyrs
      label: making martyrs
      claim: Silencing people makes their views more attractive and more extreme.
      paraphrases:
        - You just drive it underground.
        - Censoring them makes them look like they're onto something.
        - Ban a hate site and the users move somewhere worse.
        - Cancelled speakers end up with a bigger following.
      paths:
        - chain: '[SUBJECT] | - defuses | grievance | + feeds | extremism'
          because: nobody can claim to hold a forbidden truth
          ends: bad
        - chain: '[SUBJECT] | + creates | martyrs | + fuel | extremism'
          because: those who are shut out can pose as persecuted
          ends: bad
      impact: The view survives in places where nobody contradicts it, and the rest of us lose sight of how far it has spread.
      rebuttals:
        - kind: shrink
          text: Being silenced may harden a few devoted followers. It also cuts them off from the far larger crowd that they hoped to recruit.
        - kind: deny
          text: If being silenced made views more popular, extremists would welcome it. They fight for the big platforms because that is where movements grow.
      defence: A smaller group that hears only itself is the more dangerous one. And each person shut out gives the curious a reason to go and look.
      question: Have you ever changed your mind because someone stopped you from speaking it?
    - id: chilling
      label: self-censorship
      claim: Fear of causing offence stops people from saying what they honestly think.
      paraphrases:
        - Everyone ends up walking on eggshells.
        - Nobody has a right not to be offended.
        - Academics avoid whole topics in case they get reported.
        - Comedians can't joke about religion any more.
      paths:
        - chain: '[SUBJECT] | - reduces | self-censorship | - stifles | honest inquiry'
          because: people can risk a clumsy or unpopular thought
          ends: good
        - chain: '[SUBJECT] | + spreads | self-censorship | - stifles | honest inquiry'
          because: nobody can be sure where the line is
          ends: good
      impact: The loudmouth carries on. It is the careful person with an awkward question who goes quiet.
      rebuttals:
        - kind: deny
          text: Thinking twice before causing offence is ordinary consideration. Any honest view can be put without degrading the people it concerns.
        - kind: turn
          text: Fear silences the targets of offensive speech too. When the abuse stops, more people say what they honestly think.
      defence: Some honest views offend however politely they are put. When one misjudged sentence can ruin you, you stay well back from the line.
      question: How does someone raise a painful truth without anyone being offended?
    - id: progress
      label: offence and progress
      claim: Ideas that change society for the better usually start by offending it.
      paraphrases:
        - Every reformer was once called offensive.
        - Art and satire have to shock in order to challenge power.
        - Demanding votes for women was once thought indecent.
        - Cartoons that mock the powerful are meant to sting.
      paths:
        - chain: '[SUBJECT] | + shelters | unpopular ideas | + drive | social progress'
          because: people can say what most of their neighbours hate to hear
          ends: good
        - chain: '[SUBJECT] | - stifles | unpopular ideas | + drive | social progress'
          because: people may say only what their neighbours already accept
          ends: good
      impact: Some of what we are sure of today will shame our grandchildren. The person who first points it out will sound outrageous.
      rebuttals:
        - kind: deny
          text: Some good ideas offended people, but offending people does not make an idea good. Abuse of the weak is the oldest orthodoxy there is.
        - kind: shrink
          text: Reformers shocked people with arguments, and arguments can still be made. No step forward ever depended on a slur.
      defence: It is easy to tell the reformer from the crank a century later. At the time, the authorities were certain that they were only silencing abuse.
      question: Which great reform could have been argued for without outraging anyone?
second:
  text: Free speech exists so that everyone can take part as an equal. It is no licence to degrade people or to frighten them out of the conversation.
  weighing:
    - The speaker gives up one way of putting things. The target stands to lose their safety and their place in public life.
    - Abuse adds almost nothing to the search for truth, and its cost falls on the same people again and again.
  points:
    - id: real-harm
      label: the harm words do
      claim: Degrading speech does real harm to the people it targets.
      paraphrases:
        - Words can hurt as much as violence.
        - It's not just offence, it damages people's mental health.
        - Racist abuse online makes people scared to leave the house.
        - Denying the Holocaust is an attack on survivors and their families.
      paths:
        - chain: '[SUBJECT] | - reduces | verbal abuse | - damages | mental health'
          because: degrading others stops being free of consequences
          ends: good
        - chain: '[SUBJECT] | + emboldens | verbal abuse | - damages | mental health'
          because: people learn that degrading others costs them nothing
          ends: good
      impact: For the speaker it is one remark. For the target it is the latest of hundreds, each saying that they do not belong.
      rebuttals:
        - kind: outweigh
          text: Words can wound, and so can nearly any serious argument about faith or politics. If pain is the test, the most important subjects go first.
        - kind: shrink
          text: Threats and harassment are already against the law. What remains is speech that people can answer, block or walk away from.
      defence: I can tell an attack on an idea from an attack on someone's humanity, and so can you. Nobody can walk away from what their neighbours are being told about them.
      question: Why should the same people always have to pay for somebody else's freedom to insult?
    - id: incitement
      label: from words to violence
      claim: Dehumanising language prepares the way for violence.
      paraphrases:
        - Hate speech leads to hate crime.
        - It normalises bigotry and radicalises people.
        - Mass shooters get their ideas from extremist forums.
        - The genocide in Rwanda began with radio propaganda.
      paths:
        - chain: '[SUBJECT] | - curbs | hateful propaganda | + incites | violence'
          because: contempt has fewer ways to find an audience
          ends: bad
        - chain: '[SUBJECT] | + spreads | hateful propaganda | + incites | violence'
          because: contempt that is repeated in public starts to sound normal
          ends: bad
      impact: It takes only one listener who believes that he has everyone's permission.
      rebuttals:
        - kind: shrink
          text: Inciting violence is already a crime. Nearly all offensive language leads to none, and you would hold every speaker responsible for the worst listener.
        - kind: turn
          text: People turn to violence more readily when they believe that words are closed to them. Letting them talk also shows us who is dangerous.
      defence: By the time anyone gives the order, the work has been done. It is the years of calling people vermin that make the order thinkable.
      question: Can you name a persecution that did not begin with words?
    - id: silences-targets
      label: silencing the targets
      claim: Abusive speech drives its targets out of public debate.
      paraphrases:
        - Hate speech takes away other people's voices.
        - People can't take part if they don't feel safe.
        - Women quit politics because of the abuse they get.
        - Minority students stop speaking in class when slurs go unchallenged.
      paths:
        - chain: '[SUBJECT] | - reduces | intimidation | - suppresses | public participation'
          because: people can speak up without becoming a target
          ends: good
        - chain: '[SUBJECT] | + enables | intimidation | - suppresses | public participation'
          because: the most aggressive voices get to set the tone
          ends: good
      impact: We end up hearing only from the thick-skinned and from those who were never attacked, and we mistake that for a free debate.
      rebuttals:
        - kind: turn
          text: The targets of abuse are often the first to be accused of it when they answer back. Policing speech gives their enemies another weapon.
        - kind: deny
          text: Minorities won their place in public debate by speaking through fierce hostility. What they needed was the freedom to offend in return.
      defence: We hear from the few who endured it, and never from all those who gave up. Taking part should not require heroism.
      question: Whose speech do we lose when the price of speaking is a flood of abuse?
    - id: limits-exist
      label: the limits of free speech
      claim: Free speech has never covered everything that a person might want to say.
      paraphrases:
        - No right is absolute.
        - Free speech doesn't mean freedom from consequences.
        - You can't shout fire in a crowded theatre.
        - We already ban libel, so why not racist lies about a whole group?
      impact: We protect reputations and wallets from harmful words. Refusing to protect people's equal standing says that it matters less.
      rebuttals:
        - kind: deny
          text: The accepted limits on speech cover provable injury, such as fraud or a threat. Offence is a reaction to an opinion, and opinions are what the freedom is for.
        - kind: shrink
          text: That free speech has some limits does not justify any particular one. Every censor in history could have said the same.
      defence: 'I am asking for the test that we use elsewhere: serious harm, and little value. Speech meant only to degrade meets both parts.'
      question: Why should a lie about one person matter more than a lie about a whole people?
    - id: platform
      label: lending a platform
      claim: Giving hateful views a platform makes them respectable and helps them to spread.
      paraphrases:
        - Free speech does not mean a right to an audience.
        - Debating bigots just legitimises them.
        - Inviting a racist to campus tells students that he is worth hearing.
        - Extremists lose their following once they are kicked off the big sites.
      paths:
        - chain: '[SUBJECT] | - shrinks | extremists'' reach | + spreads | prejudice'
          because: hateful speakers lose the stage that brought them recruits
          ends: bad
        - chain: '[SUBJECT] | + widens | extremists'' reach | + spreads | prejudice'
          because: hateful speakers gain a stage on which to find recruits
          ends: bad
      impact: An extremist does not need to win the argument. Being treated as one side of it is enough to bring new followers.
      rebuttals:
        - kind: turn
          text: Deny hateful views a platform and they move to places where nobody answers back. Their followers then hear only one side.
        - kind: deny
          text: A platform is not an endorsement. Many extremists have looked impressive right up to the moment when they were questioned in public.
      defence: A hard core will follow them into a corner, but the curious will not. A movement that cannot meet new people stops growing.
      question: Why do extremists fight so hard for the stage, if it does them so much damage?
