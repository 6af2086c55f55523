format: 1
id: justice
points:
  - id: rehabilitation
    stance: pro
    label: reforming offenders
    claim: It helps offenders to change and build a law-abiding life.
    paraphrases:
      - We should reform criminals, not just lock them up.
      - People deserve a second chance.
      - Prisoners who get a degree come out able to find work.
      - Treating addicts instead of jailing them stops them stealing again.
    paths:
      - chain: '[SUBJECT] | + supports | rehabilitation | - reduces | crime'
        because: people with something to lose have a reason to go straight
        ends: bad
    impact: Nearly every offender will be somebody's neighbour again. Each one who changes means victims who never become victims.
    rebuttals:
      - kind: shrink
        text: Rehabilitation works on those who had already decided to change. The persistent offenders, who do most of the harm, just learn what to say.
      - kind: outweigh
        text: Justice is not only about improving the offender. A system built around their future can forget what they did, and to whom.
    defence: Wanting to change is not fixed at birth. People decide to go straight when they can see a life in it.
    question: What sort of person do you want coming back to live on your street?
  - id: police-trust
    stance: pro
    label: trust in the police
    claim: It builds the trust that makes people willing to help the police.
    paraphrases:
      - Communities will cooperate with law enforcement.
      - More people will come forward and report crimes.
      - With body cameras people believe officers will behave.
      - Migrants will call the police if they aren't afraid of being deported.
    paths:
      - chain: '[SUBJECT] | + builds | trust in police | + encourages | crime reporting'
        because: people come forward when they expect fair treatment
        ends: good
    impact: Most crimes are solved because somebody talks. Where nobody will, the most violent people run the street.
    rebuttals:
      - kind: deny
        text: Distrust of the police is built over generations of daily encounters. One change will not undo it.
      - kind: shrink
        text: Witnesses often stay silent because they fear the offender. Thinking better of the police does nothing about that.
    defence: Trust was lost one encounter at a time, and that is how it comes back. It has to begin with something that people can see.
    question: How do the police solve anything when nobody will speak to them?
  - id: court-access
    stance: pro
    label: access to justice
    claim: It puts justice within reach of people who cannot now afford it.
    paraphrases:
      - Your rights shouldn't depend on the size of your wallet.
      - Ordinary people could finally get their case heard.
      - With legal aid a tenant can take on a bad landlord.
      - Class actions let customers sue a company they could never fight alone.
    paths:
      - chain: '[SUBJECT] | + widens | access to justice | - checks | exploitation'
        because: a good case no longer needs a fortune behind it
        ends: bad
    impact: A right that you cannot afford to enforce is only a suggestion, and the powerful know it.
    rebuttals:
      - kind: turn
        text: Make cases easier to bring and the weak ones flood in too. Those with urgent claims then wait longer for justice.
      - kind: shrink
        text: Getting a hearing is not the same as getting justice. The richer side still has better lawyers, and can afford to drag things out.
    defence: Hopeless cases can be thrown out early. What we have now throws out good ones, for no reason except that the claimant is poor.
    question: What use is a right to someone who cannot afford to claim it?
  - id: reoffending
    stance: con
    label: breeding repeat offenders
    claim: It cuts offenders off from normal life, so they offend again.
    paraphrases:
      - Prison is a university of crime.
      - Once you have a record, crime is the only option left.
      - Jail a teenager with adults and he comes out a hardened criminal.
      - Name and shame ex-convicts and nobody will ever hire them.
    paths:
      - chain: '[SUBJECT] | + deepens | social exclusion | + drives | reoffending'
        because: someone marked as a criminal struggles to find work or housing
        ends: bad
    impact: One bad act becomes a career, and the public pays for it in fresh victims.
    rebuttals:
      - kind: deny
        text: Most repeat offenders were cut off from work and family before they were ever caught. You are blaming the response for what led to the crime.
      - kind: outweigh
        text: Any serious consequence disrupts an offender's life. We cannot give up on consequences to spare the person who chose to do harm.
    defence: If their ties were weak to begin with, cutting the last ones is the worst thing we could do. A job and a home are what keep people straight.
    question: When nobody will hire or house them, how do you expect them to live?
  - id: proportionality
    stance: con
    label: proportionate punishment
    claim: It punishes people far more harshly than their conduct deserves.
    paraphrases:
      - The punishment doesn't fit the crime.
      - That's way too harsh for a small mistake.
      - Life in prison for a third shoplifting offence is absurd.
      - Nobody should lose their career over one stupid tweet.
    paths:
      - chain: '[SUBJECT] | + imposes | excessive penalties | - undermine | trust in justice'
        because: minor and serious cases get swept up together
        ends: good
    impact: Whatever someone suffers beyond what they deserve is plain cruelty, and their family serves the sentence too.
    rebuttals:
      - kind: deny
        text: A penalty looks harsh only if you forget the harm. Count everyone that the conduct hurts, and it is in proportion.
      - kind: shrink
        text: Not every case gets the harshest treatment. Those who decide can tell a slip from a serious wrong, and respond to each accordingly.
    defence: Hoping for mercy is no safeguard. If a penalty is available, someone will receive it, and everyone else can be threatened with it.
    question: What is the mildest case that this would catch, and does that person deserve it?
  - id: overload
    stance: con
    fits: [restrict, require, policy]
    label: overloading the courts
    claim: It clogs courts and prisons that are already overloaded.
    paraphrases:
      - The justice system can't cope with more cases.
      - There'll be an even bigger backlog.
      - Prosecute every online insult and rape trials will wait years.
      - Longer sentences mean three people crammed in a cell built for one.
    paths:
      - chain: '[SUBJECT] | + adds to | court backlogs | - delay | justice for victims'
        because: each new case needs a hearing and someone to judge it
        ends: good
    impact: While cases wait, memories fade, victims give up, and people not yet convicted sit in cells.
    rebuttals:
      - kind: shrink
        text: The load on the courts falls once a rule is known. Most people comply, and a few early cases settle how it works.
      - kind: outweigh
        text: Overloaded courts are a reason to pay for more courts. We do not decide that a wrong is acceptable because the queue is long.
    defence: Judges and prisons take years to add, and the cases arrive at once. Until then, each one pushes another down the list.
    question: Which cases should wait longer to make room for these?
  - id: impunity
    stance: con
    label: letting wrongdoers off
    claim: It lets wrongdoers escape the punishment that they deserve.
    paraphrases:
      - That's soft on crime.
      - People who do terrible things should pay for them.
      - An amnesty means war criminals walk free.
      - A few hours of community service for assault is a slap on the wrist.
    paths:
      - chain: '[SUBJECT] | + allows | impunity | - erodes | trust in justice'
        because: people see serious wrongs go without a serious answer
        ends: good
    impact: Those who kept the rules feel like fools, and those who were hurt may start to settle things themselves.
    rebuttals:
      - kind: outweigh
        text: Making a wrongdoer suffer repairs nothing. If I must choose between punishing past harm and preventing the next, I choose prevention.
      - kind: deny
        text: Being spared the harshest punishment is not getting away with it. A person can be held responsible in more ways than one.
    defence: Punishment is how we show that the victim mattered. An answer that costs the wrongdoer little says that the wrong was little.
    question: Does someone who has done serious harm deserve to pay for it, or not?
