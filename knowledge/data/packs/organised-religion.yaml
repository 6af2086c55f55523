format: 1
id: organised-religion
motion: Religion does more harm than good
topic_side: against
same: [Organised religion does more harm than good, Organized religion does more harm than good, Religion is harmful, Religion is bad for society, The world would be better off without religion, We prefer a world without religion, We regret organised religion, We oppose organised religion, Religion is a force for evil, We welcome the decline of religion]
opposite: [Religion does more good than harm, Religion is a force for good, We support organised religion, We regret the decline of religion]
author: model-written
points:
  - id: conflict
    side: for
    label: religious conflict
    claim: Religion divides people and fuels violent conflict.
    principle: polarisation/second
    paraphrases:
      - Countless wars have been fought in the name of God.
      - Faith inspires terrorism and extremism.
      - It splits the world into believers and infidels.
      - Look at the Crusades and all the sectarian killing.
    paths:
      - chain: religion | + deepens | sectarian division | + fuels | violence
        because: a claim believed to come from God cannot be bargained away
        starts: topic
        ends: bad
    impact: Neighbours who share a language and a street learn to see each other as enemies, and hand the feud on to their children.
    example: Catholics and Protestants massacred each other in the French Wars of Religion.
    rebuttals:
      - kind: deny
        text: Wars called religious are mostly about land and power. Stalin and Mao killed on a vast scale with no god at all, so removing faith does not remove the killing.
      - kind: turn
        text: Faith is also one of the few things that can make enemies forgive. Desmond Tutu drew on it to help South Africa turn away from revenge.
    defence: People can fight over anything, but ordinary land can be divided and holy land cannot. Religion makes quarrels harder to end, and promises paradise to those who die in them.
    question: Why is Jerusalem so much harder to share than any other city?
  - id: oppression
    side: for
    label: women and gay people
    claim: Religion is used to deny women and gay people equal rights.
    principle: freedom-of-religion/second
    paraphrases:
      - Scripture tells wives to obey their husbands.
      - Churches spread homophobia.
      - Clerics block contraception, divorce and equal marriage.
      - Holy books keep ancient prejudices alive.
    paths:
      - chain: religion | + entrenches | discrimination | - undermines | human rights
        because: the customs of ancient societies are taught as divine commands
        starts: topic
        ends: good
    impact: A gay child or an unhappy wife is told by everyone they trust that their suffering is what God wants.
    example: Divorce was banned in Ireland until late in the twentieth century, with the backing of the Catholic Church.
    rebuttals:
      - kind: deny
        text: Sexism and homophobia flourish without faith. The atheist Soviet Union jailed gay men, while many congregations now marry them and are led by women.
      - kind: turn
        text: The belief that every soul is equal before God is one of the roots of equal rights. Reformers have used it again and again against the prejudice of their day.
    defence: A secular prejudice can be argued away, while a sacred one is written into a book that cannot be amended. That is why religious bodies are so often the last to change.
    question: Why do religious bodies need exemptions from equality law?
  - id: dogma
    side: for
    label: faith against evidence
    claim: Religious dogma trains people to believe without asking for evidence.
    principle: value-of-science/first
    paraphrases:
      - Dogma holds back science and progress.
      - Creationists want evolution out of the classroom.
      - Blind faith discourages critical thinking.
      - People turn down medicine and rely on prayer.
    paths:
      - chain: religion | + promotes | dogma | - obstructs | scientific progress
        because: believing without proof is praised as a virtue
        starts: topic
        ends: good
    impact: When doctrine outranks evidence, pupils are denied real biology and patients refuse treatment that would have saved them.
    example: The Inquisition condemned Galileo for holding that the Earth moves round the Sun.
    rebuttals:
      - kind: deny
        text: Faith and inquiry have long lived in the same people. A friar founded genetics, a priest proposed the Big Bang, and religious bodies built many of the first universities.
      - kind: shrink
        text: Most believers go to the doctor and have no quarrel with science. They look to religion for meaning and duty, which no experiment can settle.
    defence: Believing scientists succeed by leaving faith at the laboratory door. Whenever doctrine and evidence have clashed, doctrine has delayed the answer.
    question: What evidence would a religion accept as showing that it was wrong?
  - id: clergy-power
    side: for
    label: unaccountable leaders
    claim: Religious authority lets leaders abuse and exploit their followers unchallenged.
    principle: religion/second
    paraphrases:
      - The church covered up child abuse for decades.
      - Preachers get rich on donations from the poor.
      - Nobody dares question a man of God.
      - It's a tool for controlling people.
    paths:
      - chain: religion | + creates | unquestioned authority | + enables | abuse
        because: doubting the clergy feels like doubting God
        starts: topic
        ends: bad
    impact: A victim who speaks out is disbelieved by their own family, and loses their community along with their trust.
    example: Catholic bishops in Boston and in Ireland moved abusive priests to new parishes instead of reporting them.
    rebuttals:
      - kind: deny
        text: Abuse was also covered up in schools, sports clubs and broadcasters. It comes from unchecked power, and safeguarding rules work in a church as they do elsewhere.
      - kind: shrink
        text: Abusive clergy betrayed what their faith teaches, and belong in prison. They are no measure of the many congregations that serve people honestly.
    defence: A sports coach cannot claim to hold the keys to your salvation. Religion gives an abuser a power over victims, and a reason for others to keep quiet, that no other post does.
    question: How do you hold to account a leader whose followers believe that God appointed him?
  - id: fear
    side: for
    label: guilt and fear
    claim: Religion instils guilt and fear in people from childhood.
    principle: mental-wellbeing/second
    paraphrases:
      - Kids are indoctrinated before they can think for themselves.
      - Threatening children with hell is cruel.
      - People are made to feel ashamed of normal desires.
      - If you leave the faith your family shuns you.
    paths:
      - chain: religion | + instils | shame | - damages | mental health
        because: children are told that even their private thoughts are judged
        starts: topic
        ends: good
    impact: People can dread damnation long after they stop believing, and some pretend all their lives so as not to lose their parents.
    rebuttals:
      - kind: turn
        text: People feel guilt with or without a god. Religion offers them a way to be forgiven, and tells a child that they are loved whatever they achieve.
      - kind: shrink
        text: Terror and shunning belong to the harshest sects. For most children a religious upbringing means festivals, stories and being taught to be kind.
    defence: Forgiveness is a poor gift from the institution that invented the sin. Hell and the shame of doubting are mainstream teachings, however gently they are put.
    question: What would you call it if anyone but a preacher told a child that they might burn for ever?
  - id: resignation
    side: for
    label: accepting injustice
    claim: Religion persuades people to put up with injustice instead of fighting it.
    principle: hope/second
    paraphrases:
      - It's the opium of the people.
      - The poor are told their reward will come in heaven.
      - Rulers use God to keep their subjects obedient.
      - Calling suffering divine will stops us from fixing it.
    paths:
      - chain: religion | + encourages | fatalism | + prolongs | injustice
        because: hardship is explained as a test to be repaid after death
        starts: topic
        ends: bad
    impact: People spend the only life that we know they have waiting for another, and those who profit from their patience sleep well.
    example: European kings claimed to rule by divine right, which made rebellion a sin.
    rebuttals:
      - kind: turn
        text: Believing in a judge above the king is what gives many people the nerve to resist him. Churches carried the American civil rights movement and sustained Solidarity in Poland.
      - kind: deny
        text: The poor endure injustice because those above them have the guns and the money. Take away their faith and they are just as powerless, with less to hold them together.
    defence: We remember the rebel preachers because they were rare, and their own hierarchies often disowned them. For most of history the altar has stood beside the throne.
    question: Why have so many rulers been so keen for their subjects to be devout?
  - id: charity
    side: against
    label: religious charity
    claim: Religion moves people to care for the poor and the sick.
    principle: religion/first
    paraphrases:
      - Churches run food banks and homeless shelters.
      - Believers give and volunteer a great deal.
      - Faith groups founded hospitals and schools all over the world.
      - Mosques and temples help where the state doesn't.
    paths:
      - chain: religion | + inspires | charitable giving | - relieves | poverty
        because: helping the needy is taught as a duty every week
        starts: topic
        ends: bad
    impact: In many poor places the religious clinic or kitchen is the only one, and it stays after the aid agencies have gone.
    example: Sikh gurdwaras serve free meals to anyone who comes, whatever their faith.
    rebuttals:
      - kind: deny
        text: Kind people would be kind without a creed. Secular charities work in the worst war zones, and some of the least religious countries look after their poor best.
      - kind: shrink
        text: Much religious giving goes on clergy, buildings and winning converts. What does reach the poor can come with a sermon or a moral test attached.
    defence: Kind feelings are common, but turning up every week for decades is rare. Religion makes giving a habit and an obligation, and supplies the hall and the rota.
    question: If the congregations vanished tomorrow, who would open their soup kitchens?
  - id: community
    side: against
    label: belonging to a congregation
    claim: Religion gives people a community that looks after them.
    principle: religion/first
    paraphrases:
      - Worship brings people together.
      - A congregation is a cure for loneliness.
      - The mosque or the church is where newcomers find friends.
      - Shared festivals and rituals give a sense of belonging.
    paths:
      - chain: religion | + builds | close communities | - prevent | loneliness
        because: the same people of all ages gather every week
        starts: topic
        ends: bad
    impact: A widow or a new arrival has people who notice an empty seat and come round with food.
    rebuttals:
      - kind: turn
        text: A religious community is warm on condition that you conform. Doubt its creed or marry outside it, and you can lose everyone at once.
      - kind: deny
        text: Belonging comes from meeting regularly, and needs no theology. Choirs, unions and football clubs provide it too.
    defence: A club wants you while you can play or pay. A congregation is bound to want you when you are old, broke and difficult, and little has replaced it where it has faded.
    question: Which secular club welcomes you at birth, visits you in hospital and buries you?
  - id: comfort
    side: against
    label: meaning and comfort
    claim: Faith gives people meaning and hope in the face of suffering.
    principle: hope/first
    paraphrases:
      - Belief in heaven comforts the bereaved.
      - Religion gives life a purpose.
      - Prayer helps people cope with illness and stress.
      - Believers are often happier and more at peace.
    paths:
      - chain: religion | + offers | hope | - eases | despair
        because: believers trust that pain has a purpose and death is not final
        starts: topic
        ends: bad
    impact: For a parent at a child's grave, there is nothing left for money or medicine to do. Faith is how billions of people get up the next morning.
    rebuttals:
      - kind: turn
        text: If suffering is part of a plan, the sufferer must wonder what they did to deserve it. Faith adds blame to grief as often as it lifts it.
      - kind: deny
        text: Meaning comes from love, work and other people. Largely secular countries such as Denmark are among the happiest, and their people mourn and recover like anyone else.
    defence: It is easier to do without faith when life is safe and rich. Most people have never had that life, and those who suffer most are the ones who hold on to belief.
    question: What would you offer a dying woman in place of her faith?
  - id: morality
    side: against
    label: moral guidance
    claim: Religion teaches people to be honest, forgiving and self-controlled.
    principle: norms/first
    paraphrases:
      - It gives us a moral compass.
      - Our sense of right and wrong comes from the commandments.
      - People behave better when they think God is watching.
      - Finding faith turns addicts and criminals around.
    paths:
      - chain: religion | + teaches | self-restraint | + builds | social trust
        because: believers answer for their conduct even when nobody sees it
        starts: topic
        ends: good
    impact: The law cannot make anyone keep a promise or forgive a brother. Families and neighbours depend on something that reaches the conscience.
    rebuttals:
      - kind: deny
        text: Empathy and fairness are older than any scripture, and atheists have both. Believers use that same conscience to decide which verses to ignore.
      - kind: turn
        text: Morality based on obedience is only as good as the command. It has led decent people to burn heretics and disown their children with a clear conscience.
    defence: Of course an atheist can be good. But knowing what is right is the easy part, and religion is a lifelong training in doing it when it costs you.
    question: Where else do ordinary adults go each week to think about how they have treated others?
  - id: justice
    side: against
    label: faith and social reform
    claim: Religious conviction has driven great movements against injustice.
    paraphrases:
      - Christians led the fight to abolish slavery.
      - Martin Luther King and Gandhi were inspired by their faith.
      - Human rights grew from the idea that we're all God's children.
      - Priests and monks have stood up to dictators.
    paths:
      - chain: religion | + inspires | moral courage | - challenges | oppression
        because: believers hold that a higher law stands above any ruler
        starts: topic
        ends: bad
    impact: Under a tyranny, the place of worship is often the last spot where people can gather and hear that they have worth.
    example: Black churches organised and sustained the American civil rights movement.
    rebuttals:
      - kind: turn
        text: Slaveholders and segregationists preached from the same Bible as the reformers. Religion propped up those injustices for centuries before some believers turned against them.
      - kind: deny
        text: Oppressed people resist because they are oppressed. When nearly everyone was religious, reformers naturally were too, and they met in the only hall they had.
    defence: Slaveholders had profit to move them and needed no faith. What needs explaining is why others risked everything for strangers, and they told us that it was God.
    question: Why do dictators work so hard to control or close places of worship?
  - id: culture
    side: against
    label: art and heritage
    claim: Religion has created and preserved much of the world's art and learning.
    principle: tradition/first
    paraphrases:
      - Think of the cathedrals, the temples and the sacred music.
      - Monks and Islamic scholars kept ancient knowledge alive.
      - Our holidays and traditions come from faith.
      - Belief inspired the greatest painters and poets.
    paths:
      - chain: religion | + inspires | great art | + enriches | cultural heritage
        because: people give their finest work to what they hold sacred
        starts: topic
        ends: good
    impact: Religion put beauty where the poorest could walk in and share it, and believers and unbelievers still do.
    example: Bach wrote his Passions for church services, and Michelangelo painted the Sistine Chapel for a pope.
    rebuttals:
      - kind: deny
        text: Artists worked for religion because it had the money. When other patrons appeared, genius did just as well on other subjects.
      - kind: outweigh
        text: Religion has also burned libraries, smashed statues and silenced writers. We can admire what it allowed, but we will never see what it destroyed.
    defence: Money explains the commission and not the devotion. People laboured on cathedrals that they would never see finished, and kept sacred songs alive when nobody paid.
    question: Would Bach have written the same music if he had believed none of it?
