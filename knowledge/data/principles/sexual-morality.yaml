format: 1
id: sexual-morality
name: Sexual morality
first:
  text: Sex has consequences for partners, children and the people around them. A society is right to hold standards about it, and to expect more than bare consent.
  weighing:
    - The confident can look after themselves under any norms. Standards exist for those who are easiest to pressure.
    - A little restraint costs an adult something. Its absence can cost a child a great deal more.
  points:
    - id: family
      label: stable families
      claim: Shared sexual standards support commitment and stable families.
      paraphrases:
        - Society needs strong family values.
        - Treating sex casually undermines lasting relationships.
        - Hookup culture makes it harder to find someone who will commit.
        - Affairs break up homes and the kids pay for it.
      paths:
        - chain: '[SUBJECT] | + encourages | lasting commitment | + supports | children''s welfare'
          because: couples are expected to take responsibility for each other
          ends: good
        - chain: '[SUBJECT] | - weakens | lasting commitment | + supports | children''s welfare'
          because: intimacy comes to carry no promise about the future
          ends: good
      impact: Children have no say in the choices of adults, and they live with the results the longest.
      rebuttals:
        - kind: deny
          text: Families are kept stable by love, security and a good match. Other people's sex lives take none of that away.
        - kind: turn
          text: Strict sexual standards rush people into marriage and shame them into staying. A miserable home is no gift to a child.
      defence: Every couple goes through bad years. What the people around them expect often decides whether they work through it.
      question: Do you think that what a culture expects has no effect on whether people keep their promises?
    - id: exploitation
      label: sexual exploitation
      claim: Without sexual standards, the powerful exploit the vulnerable.
      paraphrases:
        - Consent means little when one person has all the power.
        - It turns people into objects to be used.
        - Most people selling sex are there because they're desperate.
        - Rich tourists take advantage of poverty abroad to buy sex.
      paths:
        - chain: '[SUBJECT] | - curbs | sexual exploitation | + causes | lasting trauma'
          because: people with little power get backing when they refuse
          ends: bad
        - chain: '[SUBJECT] | + encourages | unequal bargaining | + leads to | exploitation'
          because: a reluctant yes is treated as the end of the matter
          ends: bad
      impact: Those with the least money and confidence end up agreeing to things that they would never freely choose.
      rebuttals:
        - kind: turn
          text: Sexual shame is an exploiter's best protection. Victims stay silent when speaking up would ruin their own reputation.
        - kind: deny
          text: Exploitation is wrong because it abuses consent. We can fight it directly without judging what willing adults do.
      defence: Pressure seldom leaves evidence that a court could use. A shared standard protects people before they have anything to prove.
      question: Is everything acceptable so long as a desperate person says yes?
    - id: young
      label: pressure on the young
      claim: A sexualised culture pushes young people into things before they are ready.
      paraphrases:
        - Kids are growing up too fast.
        - We need to protect children from adult messages.
        - Teenagers get their idea of relationships from porn.
        - Students feel like freaks if they want to wait.
      paths:
        - chain: '[SUBJECT] | - eases | sexual pressure | - harms | young people''s wellbeing'
          because: waiting is treated as a normal and respected choice
          ends: good
        - chain: '[SUBJECT] | + adds to | sexual pressure | - harms | young people''s wellbeing'
          because: what adults treat as normal soon becomes expected at school
          ends: good
      impact: Young people take their cues from the world that adults make, at the age when saying no is hardest.
      rebuttals:
        - kind: turn
          text: Young people resist pressure best when they can talk about sex openly. Disapproval leaves them curious, ignorant and afraid to ask.
        - kind: shrink
          text: Protecting the young calls for age limits and good teaching. It does not require adults to live by rules made for children.
      defence: One lesson at school cannot compete with everything else that they see. No age limit keeps a culture out.
      question: Where do you think young people get their idea of what is expected of them?
    - id: health
      label: the risks of sex
      claim: Sexual restraint protects people from disease and unplanned pregnancy.
      paraphrases:
        - Casual sex has real consequences.
        - More partners means more infections.
        - Abstinence is the only sure way to avoid teenage pregnancy.
        - Dating apps are helping STIs spread.
      paths:
        - chain: '[SUBJECT] | - discourages | risky sex | + spreads | infection'
          because: people take fewer chances when their peers expect care
          ends: bad
        - chain: '[SUBJECT] | + normalises | risky sex | + spreads | infection'
          because: people take more chances when nobody around them urges care
          ends: bad
      impact: One careless night can change a life, including that of a later partner who knew nothing about it.
      rebuttals:
        - kind: turn
          text: Preaching restraint does little to stop sex, and a lot to stop people preparing for it. That means more disease and more pregnancies.
        - kind: shrink
          text: Infection and pregnancy are practical risks with practical answers. Contraception and testing deal with them without a moral code.
      defence: Precautions fail, and people forget them. Restraint lowers the number of times that everything has to go right.
      question: Who bears the consequences when the precautions fail?
    - id: intimacy
      label: the meaning of intimacy
      claim: Treating sex as casual or commercial makes real intimacy harder to find.
      paraphrases:
        - Sex should mean something.
        - People end up using each other and feeling empty.
        - Hookup apps make everyone disposable.
        - Porn teaches people to perform instead of to love.
      paths:
        - chain: '[SUBJECT] | + nurtures | intimacy | - relieves | loneliness'
          because: people expect care and commitment from a partner
          ends: bad
        - chain: '[SUBJECT] | - cheapens | intimacy | - relieves | loneliness'
          because: people learn to treat a partner as replaceable
          ends: bad
      impact: Those who want to be loved learn to pretend that they do not care. Everyone has agreed, and a great many are still hurt.
      rebuttals:
        - kind: deny
          text: Casual sex does not use up a person's ability to love. Plenty of people enjoy it for a time and then commit deeply.
        - kind: turn
          text: Strict rules about sex made for a great many lonely marriages. People find real intimacy by being free to learn what they want.
      defence: Some people move easily from one to the other. But a norm changes what everyone can ask for, and asking for commitment now looks needy.
      question: If it means so little, why are people so badly hurt by it?
second:
  text: What consenting adults do in their intimate lives is their own affair. Other people's disapproval is no reason to shame or control them.
  weighing:
    - On one side is somebody's discomfort. On the other is somebody's whole life.
    - My principle leaves you free to live by your values. Yours makes everyone else live by them too.
  points:
    - id: consent
      label: consenting adults
      claim: Consenting adults have the right to run their own intimate lives.
      paraphrases:
        - What happens in the bedroom is nobody else's business.
        - If everyone agrees and no one is hurt, it isn't wrong.
        - Two men who love each other should be able to marry.
        - Whether I have sex before marriage is up to me.
      paths:
        - chain: '[SUBJECT] | + respects | personal autonomy | + supports | fulfilling relationships'
          because: adults get to decide for themselves whom and how to love
          ends: good
        - chain: '[SUBJECT] | - overrides | personal autonomy | + supports | fulfilling relationships'
          because: outsiders get a say in the most intimate choices
          ends: good
      impact: Few things shape a life more than whom you share it with. If that is not yours to decide, very little is.
      rebuttals:
        - kind: deny
          text: Consent between adults is not always what it seems. Money, fear and dependence can all produce a yes.
        - kind: shrink
          text: Intimate choices do not stay between two adults. They affect partners, children and what everyone else comes to be asked for.
      defence: Where a yes is forced, I condemn it with you. That gives you no claim over all the people who mean it.
      question: Who is the victim when two adults both want the same thing?
    - id: shame
      label: shame and silence
      claim: Sexual shame stops people from seeking help and staying safe.
      paraphrases:
        - Stigma just drives it into secret.
        - People will have sex anyway, so judging them only makes it dangerous.
        - Sex workers can't go to the police when they're attacked.
        - Teenagers are too embarrassed to ask for contraception.
      paths:
        - chain: '[SUBJECT] | - reduces | sexual stigma | - deters | requests for help'
          because: people can be honest without fear of being judged
          ends: good
        - chain: '[SUBJECT] | + deepens | sexual stigma | - deters | requests for help'
          because: people learn that honesty will get them judged
          ends: good
      impact: Infections go untreated and assaults go unreported, because telling someone feels worse than suffering.
      example: Stigma kept many people from being tested and treated during the AIDS crisis.
      rebuttals:
        - kind: deny
          text: Holding a standard does not mean shaming those who need help. We discourage heavy drinking and still treat drinkers in confidence.
        - kind: outweigh
          text: You count those whom disapproval makes secretive. You leave out all those whom it keeps from taking the risk at all.
      defence: People do not hear a neat line between the act and the person. They hear that they are dirty, and they keep quiet.
      question: Would you confide in someone who had just called your life immoral?
    - id: double-standard
      label: double standards
      claim: Sexual codes are enforced most harshly against women and minorities.
      paraphrases:
        - Morality is just an excuse for discrimination.
        - These rules have always been about controlling women.
        - Girls get shamed for the same things boys get praised for.
        - Gay people were jailed in the name of public decency.
      paths:
        - chain: '[SUBJECT] | - challenges | double standards | + feed | discrimination'
          because: a person's worth stops depending on their sexual reputation
          ends: bad
        - chain: '[SUBJECT] | + reinforces | double standards | + feed | discrimination'
          because: those with least power are always the first to be judged
          ends: bad
      impact: People lose jobs, families and safety over conduct that is forgiven in anyone more powerful.
      rebuttals:
        - kind: deny
          text: Unequal enforcement is a reason to hold everyone to the same sexual standard. It does not show that we should have none.
        - kind: turn
          text: Women often pay most when sexual codes disappear. The expectation of commitment was also a restraint on men.
      defence: A code enforced by gossip and discretion will always find the weakest target. The even-handed version never seems to arrive.
      question: When has a sexual code ever been enforced equally?
    - id: whose-morals
      label: whose morality
      claim: No group is entitled to impose its sexual morals on everyone else.
      paraphrases:
        - Who gets to decide what's immoral?
        - Finding something disgusting doesn't make it wrong.
        - People once called interracial marriage indecent too.
        - Your religion's view of contraception shouldn't bind me.
      paths:
        - chain: '[SUBJECT] | + fosters | tolerance | + sustains | social peace'
          because: people with different values can each live by their own
          ends: good
        - chain: '[SUBJECT] | - erodes | tolerance | + sustains | social peace'
          because: one group's values become the test for everybody
          ends: good
      impact: Each age is sure of its taboos, and real people are punished for ones that the next age finds absurd.
      rebuttals:
        - kind: deny
          text: Every society imposes some sexual morals, including rules on consent and age. We are only arguing about which ones.
        - kind: shrink
          text: Some old sexual taboos were mistaken, but that does not make them all so. Many rest on long experience of how people get hurt.
      defence: Rules on consent and age protect a victim whom anyone can point to. That is a reason we can all share, and distaste is not.
      question: Would you accept living by the sexual morals of a group that you disagree with?
    - id: fulfilment
      label: freedom to find happiness
      claim: Sexual freedom lets people find the relationships that really make them happy.
      paraphrases:
        - Repression makes people miserable.
        - One model of love does not suit everybody.
        - Living together first stops people marrying the wrong person.
        - Some couples are happier in an open relationship.
      paths:
        - chain: '[SUBJECT] | + allows | honest relationships | + bring | lasting happiness'
          because: people can admit what they want and look for it
          ends: good
        - chain: '[SUBJECT] | - suppresses | honest relationships | + bring | lasting happiness'
          because: people must pretend to want what is approved
          ends: good
      impact: A person who has to live a lie loses one of the best things in life, and so does the partner who is living it with them.
      rebuttals:
        - kind: deny
          text: More sexual freedom has not plainly made people happier. Endless options can leave them always comparing and never settling.
        - kind: outweigh
          text: One person's search for happiness often has a cost for others. The partner and children who are left behind did not get to choose.
      defence: The old rules hid unhappiness by making it impossible to leave. A commitment is worth more when both people know themselves and still choose it.
      question: Who is better off when two people stay in a life that neither of them wants?
