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
      - chain: religion | + creates | disputes over holy land | - block | peace settlements
        because: ground that was promised by God cannot be shared
        starts: topic
        ends: good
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
      - chain: religion | + encourages | rejection of gay children | + leads to | homelessness and despair
        because: parents are taught that their own child's love is a sin
        starts: topic
        ends: bad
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
      - chain: religion | + fuels | denial of evolution | - damages | science education
        because: an ancient creation story is taught as literal fact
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
      - chain: religion | + encourages | cover-ups | + protect | child abusers
        because: a scandal is feared as a threat to the faith itself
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
      - chain: religion | + instils | fear of hell | - destroys | peace of mind
        because: trusted adults describe eternal torture to small children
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
      - chain: religion | + sanctifies | unhappy marriages | + prolong | domestic abuse
        because: a wife is told that endurance is her sacred duty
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
  - id: medicine
    side: for
    label: interference with medicine
    claim: Religious rules keep people from medical care that would save their lives.
    principle: value-of-science/first
    paraphrases:
      - The Church opposed condoms during the AIDS epidemic.
      - Parents refuse blood transfusions and trust faith healers.
      - Women die because of religious abortion bans.
    paths:
      - chain: religion | - obstructs | access to contraception | + protects | women's health
        because: clergy teach that preventing a pregnancy is a sin
        starts: topic
        ends: good
    impact: The rule is made by a cleric who will never bear its cost. The person who does is often a child or a woman with no other clinic.
    rebuttals:
      - kind: turn
        text: In many poor regions the only clinic is a religious one. Faith has brought medicine to far more people than it has kept from it.
      - kind: shrink
        text: Refusing treatment is the practice of a few small sects. Nearly all believers see a doctor, and most make up their own minds about contraception.
    defence: Running the only clinic is what gives a church the power to deny care. Opposition to contraception is the official teaching of the largest church on earth.
    question: What do you say to a woman who is refused treatment because of somebody else's faith?
  - id: theocracy
    side: for
    label: religion in government
    claim: Religion gives rulers a claim to power that nobody may question.
    principle: freedom-of-religion/second
    paraphrases:
      - Look at Iran and the Taliban.
      - Blasphemy laws put people in prison for an opinion.
      - Believers keep forcing their rules on everyone through the law.
    paths:
      - chain: religion | + legitimises | authoritarian rule | - crushes | political freedom
        because: opposing the ruler can be presented as opposing God
        starts: topic
        ends: good
    impact: A policy can be argued with and voted out. A divine command makes a heretic of everyone who objects.
    example: In Iran, an unelected council of clerics and jurists decides who may stand for election.
    rebuttals:
      - kind: deny
        text: Tyrants use whatever their people honour, whether God, the nation or the workers. The officially atheist states were among the most oppressive of all.
      - kind: turn
        text: A congregation is often the one body that a dictator cannot control. Churches sheltered dissidents in Poland and East Germany.
    defence: A secular tyrant promises results in this world, and can be seen to fail. A holy one can never be proved wrong, and believers police each other for him.
    question: How do you vote out a government that claims to speak for God?
  - id: leaving
    side: for
    label: the price of leaving
    claim: Religions punish people who try to leave them.
    principle: freedom-of-religion/second
    paraphrases:
      - Apostates get shunned by their own families.
      - In some countries you can be executed for losing your faith.
      - You're signed up as a baby and can never really get out.
    paths:
      - chain: religion | + encourages | the shunning of doubters | - breaks up | families
        because: a person who stops believing is seen as a danger to other souls
        starts: topic
        ends: good
    impact: A young woman who no longer believes must choose between lying for life and losing her mother. Many choose the lie, and are counted as content.
    rebuttals:
      - kind: shrink
        text: Millions drift out of their religion every year and still come home for the holidays. Shunning belongs to strict sects and harsh states.
      - kind: deny
        text: Families also cast people out over politics, class or a marriage. That is a fault of closed communities, and most faiths preach patience with the one who strays.
    defence: People drift away freely where religion has lost its power. Wherever it is still strong, the price of leaving is high.
    question: If faith is so good for people, why must they be punished for giving it up?
  - id: money
    side: for
    label: money taken from believers
    claim: Religious institutions take money from people who can least afford it.
    principle: religion/second
    paraphrases:
      - Televangelists buy private jets with poor people's tithes.
      - The Vatican sits on treasure while people starve.
      - Churches rake in billions and pay no tax.
    paths:
      - chain: religion | + extracts | tithes from the poor | - drain | family savings
        because: giving is presented as the way to earn God's favour
        starts: topic
        ends: good
    impact: A widow gives her rent money for a promised blessing. If it never comes, she is told that her faith was too weak.
    rebuttals:
      - kind: shrink
        text: The preacher with a jet makes news because he is rare. Most clergy live modestly, and the collection pays for a roof and a food bank.
      - kind: deny
        text: People give freely to something that they value, and get weddings, counsel and help in hard times. For the poor it is often the only insurance on offer.
    defence: A gift is hardly free when heaven is said to depend on it. Any other seller of a promise that can never be checked would be prosecuted.
    question: How much of the collection reaches the poor, and how much keeps the institution going?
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
      - chain: religion | + mobilises | volunteers | + run | shelters and food banks
        because: a congregation has a hall and people who meet every week
        starts: topic
        ends: good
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
      - chain: religion | + provides | a welcome for migrants | + speeds up | integration
        because: a stranger can find the same worship in any city
        starts: topic
        ends: good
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
      - chain: religion | + provides | mourning rituals | + comfort | bereaved families
        because: every faith has words and customs ready for a death
        starts: topic
        ends: good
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
      - chain: religion | + encourages | faithful marriages | + provide | stable homes
        because: vows are made before God and a watching community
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
      - chain: religion | + sustains | organised protest | - challenges | unjust laws
        because: a congregation already has leaders and a safe place to meet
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
      - chain: religion | + preserves | ancient texts | + enrich | human knowledge
        because: copying and studying old writings is treated as a holy duty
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
  - id: recovery
    side: against
    label: lives turned around
    claim: Faith helps people to escape addiction and crime.
    principle: hope/first
    paraphrases:
      - Alcoholics Anonymous relies on a higher power.
      - Prisoners find God and turn their lives around.
      - Believers drink less and take fewer drugs.
    paths:
      - chain: religion | + supports | lasting sobriety | - prevents | family breakdown
        because: a convert gains a fresh identity and friends who expect him to change
        starts: topic
        ends: bad
    impact: Faith tells a man whom everyone has written off that he can be forgiven. His children get their father back.
    rebuttals:
      - kind: deny
        text: What helps an addict is a group, a routine and someone to ring at night. Secular programmes provide those and work too.
      - kind: turn
        text: Treating addiction as sin adds shame to an illness. People who relapse blame their own souls, and some are steered away from medicine that works.
    defence: A therapist offers an hour a week, if you can get one. A congregation is there every day for nothing, in every poor neighbourhood.
    question: What else tells a man in a prison cell that he can start again, and then meets him at the gate?
  - id: schools
    side: against
    label: schools and literacy
    claim: Religions have brought education to millions whom the state ignored.
    principle: religion/first
    paraphrases:
      - Churches founded the first universities.
      - Missionaries and madrasas taught people to read.
      - Faith schools educate the poor all over the world.
    paths:
      - chain: religion | + spreads | literacy | - reduces | poverty
        because: believers are expected to read their scriptures for themselves
        starts: topic
        ends: bad
    impact: In many slums and villages the religious school is still the only good one. A child who learns to read there can read anything.
    rebuttals:
      - kind: turn
        text: Those schools were built to win converts. In Canada and Australia, church institutions took children from their families and stamped out their languages.
      - kind: shrink
        text: Religious bodies taught a few, mostly boys, and controlled what they read. Mass education arrived when states took the job over.
    defence: The states took over schools that believers had already built and staffed. Where the state still fails, it is believers who turn up to teach.
    question: Who would have taught those children if the religious schools had never opened?
  - id: peacemakers
    side: against
    label: making peace
    claim: Religion helps enemies to forgive each other and make peace.
    principle: norms/first
    paraphrases:
      - Desmond Tutu led reconciliation in South Africa.
      - Priests and imams mediate when nobody else is trusted.
      - Every major faith teaches love of your neighbour.
    paths:
      - chain: religion | + encourages | forgiveness | - breaks | cycles of revenge
        because: believers are taught that they need mercy themselves
        starts: topic
        ends: bad
    impact: A treaty can stop the shooting. It takes something deeper for a widow to live beside the man who killed her husband.
    example: A Catholic community, Sant'Egidio, helped to broker the end of Mozambique's civil war.
    rebuttals:
      - kind: shrink
        text: For each cleric who makes peace, another has blessed the guns. The same scriptures supply both with their texts.
      - kind: turn
        text: A duty to forgive falls on the victim. It has sent beaten wives home and let abusers keep their posts.
    defence: People find reasons to fight with or without God. Reasons to forgive an enemy are much rarer, and religion supplies them to ordinary people.
    question: What else has persuaded so many people to give up a revenge that they felt entitled to?
  - id: equal-worth
    side: against
    label: the idea of equal worth
    claim: Our belief in the equal worth of every person grew out of religion.
    principle: norms/first
    paraphrases:
      - Human rights come from being made in God's image.
      - Western values are built on Christianity.
      - Even atheists live off morals that they inherited from faith.
    paths:
      - chain: religion | + teaches | equal human worth | + underpins | human rights
        because: a slave and a king are each said to have a soul
        starts: topic
        ends: good
    impact: Nothing in nature says that the weak matter as much as the strong. People had to be taught it, and they learned it at prayer.
    rebuttals:
      - kind: deny
        text: Religions lived comfortably with slavery, caste and kings for thousands of years. Equal rights came with the Enlightenment, often against the clergy.
      - kind: shrink
        text: Where an idea began says little about what religion does today. The countries that best respect equal rights are now among the least devout.
    defence: Believers betrayed the idea, and reformers shamed them with their own scriptures. The Enlightenment itself spoke of rights given by a Creator.
    question: Where did the reformers get the idea that a slave was their brother?
  - id: crusades
    side: for
    answer_only: true
    label: holy wars
    claim: History is full of killing done in the name of God.
    paraphrases:
      - Look at the Crusades and the Inquisition.
      - Witch burnings, the Thirty Years War, Partition.
      - More people have died for religion than for anything else.
    rebuttals:
      - text: Most wars have been fought for land and power, and the bloodiest of all were not about God. The record shows that people kill for whatever they hold dear, with or without a faith.
  - id: terrorism
    side: for
    answer_only: true
    label: religious terrorism
    claim: Religion inspires terrorism.
    paraphrases:
      - September the eleventh was done for faith.
      - Suicide bombers believe they're going to paradise.
      - ISIS and Boko Haram quote scripture.
    rebuttals:
      - text: Those groups are a tiny fraction of believers, and most of their victims are believers too. Nationalists and Marxists have used the same methods, including suicide bombing.
  - id: good-without
    side: for
    answer_only: true
    label: goodness without God
    claim: People do not need religion to be moral.
    paraphrases:
      - Atheists are just as kind.
      - If you only behave because of hell you're not a good person.
      - Empathy evolved long before any scripture.
    rebuttals:
      - text: Of course an atheist can be good. Knowing what is right is the easy part, and religion gives billions a weekly practice and a community that hold them to it.
  - id: secular-charity
    side: for
    answer_only: true
    label: secular charity
    claim: Secular bodies can provide charity and community without religion.
    paraphrases:
      - Doctors Without Borders doesn't need God.
      - You can find friends at a football club.
      - The welfare state does more than any church.
    rebuttals:
      - text: They could in theory, but where congregations close, little takes their place. A football club does not sit with the dying, and many secular charities were founded by believers and rely on them still.
  - id: scandinavia
    side: for
    answer_only: true
    label: secular countries
    claim: The least religious countries are the best places to live.
    paraphrases:
      - Look at Sweden and Denmark.
      - Secular societies are happier and have less crime.
      - The most devout nations are the poorest and most violent.
    rebuttals:
      - text: People grow less devout after they become safe and rich, so you have the cause backwards. The Nordic countries built their trust and their schools over centuries of Lutheran life.
  - id: false-comfort
    side: for
    answer_only: true
    label: false comfort
    claim: Comfort that rests on a false belief is no real good.
    paraphrases:
      - There's no evidence that God exists.
      - It's a fairy tale for people scared of death.
      - Religion is just a placebo.
    rebuttals:
      - text: Neither of us can settle here whether God exists, and we are weighing what religion does. A widow who can face the morning has really been helped, whatever you think of her reasons.
  - id: strings
    side: for
    answer_only: true
    label: charity with strings
    claim: Religious charity comes with strings attached.
    paraphrases:
      - The soup comes with a sermon.
      - Missionaries use aid to buy converts.
      - They only help their own and turn gay people away.
    rebuttals:
      - text: The Sikh kitchen feeds whoever walks in, and the big religious aid agencies ask nobody's creed. A hungry man would in any case prefer soup with a prayer to no soup.
  - id: in-the-text
    side: for
    answer_only: true
    label: what the scriptures say
    claim: The cruelty is in the holy books themselves.
    paraphrases:
      - You can't say extremists misread it when it's right there.
      - The Bible condones slavery and stoning.
      - Moderates just cherry-pick the nice bits.
    rebuttals:
      - text: Religions have always read their texts through centuries of interpretation, and that is the faith that people actually live. It is odd to insist that only the fanatic has understood it.
  - id: colonialism
    side: for
    answer_only: true
    label: missions and empire
    claim: Religion was used to justify conquest and slavery.
    paraphrases:
      - Missionaries destroyed indigenous cultures.
      - Look at the residential schools in Canada.
      - Slave owners preached from the Bible.
    rebuttals:
      - text: Empires came for gold and land, and would have found another excuse. Their fiercest critics were friars and Quakers, and the enslaved made that same faith the heart of their resistance.
  - id: indoctrination
    side: for
    answer_only: true
    label: teaching children to believe
    claim: Religion depends on indoctrinating children too young to choose.
    paraphrases:
      - You believe whatever your parents did.
      - Faith schools brainwash kids.
      - Nobody would accept it if they first heard it as an adult.
    rebuttals:
      - text: Every parent passes on a view of life, and atheists do it too. Plenty of adults convert and plenty leave, so an upbringing is plainly no cage.
  - id: galileo
    side: for
    answer_only: true
    label: Galileo and Darwin
    claim: Religion has fought science at every turn.
    paraphrases:
      - The Church put Galileo on trial.
      - Creationists still try to ban evolution.
      - They blocked stem cell research.
    rebuttals:
      - text: The same few quarrels are always named because they were unusual. Genetics was founded by a friar and the Big Bang was proposed by a priest, and the largest churches accept evolution.
  - id: not-atheism
    side: for
    answer_only: true
    label: the crimes of communism
    claim: Stalin and Mao did not kill in the name of atheism.
    paraphrases:
      - Communism was basically a state religion.
      - Not believing in God doesn't command anything.
      - Other ideologies being bad doesn't make religion good.
    rebuttals:
      - text: They shot priests and razed temples precisely to stamp out belief. If cruelty and dogma flourish as well without God, then religion was never their cause.
  - id: misused
    side: against
    answer_only: true
    label: people who misuse religion
    claim: The harm comes from people who misuse religion.
    paraphrases:
      - Extremists twist the teachings.
      - Don't judge billions of peaceful believers by a few.
      - It's human nature and not faith that's to blame.
    rebuttals:
      - text: You cannot credit religion for the believer who feeds the poor and excuse it for the one who persecutes. Both cite the same book, and much of the harm is official teaching.
  - id: really-politics
    side: against
    answer_only: true
    label: wars over land and power
    claim: So-called religious wars are really about land and power.
    paraphrases:
      - Northern Ireland was about politics.
      - People would fight anyway.
      - Religion is just the excuse that leaders use.
    rebuttals:
      - text: Leaders reach for that excuse because it works. Religion marks out the sides, keeps them from marrying, and turns a border that could be split into a sacred trust that cannot.
  - id: atheist-regimes
    side: against
    answer_only: true
    label: godless regimes
    claim: Regimes that rejected religion killed more people than any faith.
    paraphrases:
      - Look at Stalin, Mao and Pol Pot.
      - North Korea is atheist.
      - The worst wars of the last century were secular.
    rebuttals:
      - text: Those regimes had infallible leaders, sacred texts and heresy trials, which is the very thing that I object to. The alternative to religion is a free secular country such as Denmark.
  - id: scientists
    side: against
    answer_only: true
    label: believing scientists
    claim: Religion and science have often gone hand in hand.
    paraphrases:
      - Newton and Mendel were devout.
      - The Islamic golden age gave us algebra.
      - A priest came up with the Big Bang.
    rebuttals:
      - text: When nearly everyone had to believe, the scientists were believers too. Their discoveries came from testing and doubting, and were welcome only until they contradicted the clergy.
  - id: happier
    side: against
    answer_only: true
    label: believers' wellbeing
    claim: Religious people are happier and healthier.
    paraphrases:
      - Churchgoers live longer.
      - Prayer reduces stress and depression.
      - Believers have lower suicide rates.
    rebuttals:
      - text: Much of that comes from having regular company, and it shrinks where belief is not the norm. The people whom religion made miserable have left, so they are counted on the other side.
  - id: reforming
    side: against
    answer_only: true
    label: religions that reform
    claim: Religions change, and their worst days are behind them.
    paraphrases:
      - The Crusades were centuries ago.
      - Lots of churches now have women priests and gay weddings.
      - You're attacking an outdated version of faith.
    rebuttals:
      - text: They changed late, and under pressure from the secular world. For most believers today, women still cannot lead and gay couples still cannot marry.
  - id: other-institutions
    side: against
    answer_only: true
    label: abuse elsewhere
    claim: Abuse happens in every institution, religious or otherwise.
    paraphrases:
      - Schools and sports clubs had scandals too.
      - A few bad priests don't represent the Church.
      - Hollywood covered things up as well.
    rebuttals:
      - text: A football coach cannot tell a child that speaking out will offend God. Churches moved known abusers from parish to parish for decades, while claiming to be everybody's moral guide.
  - id: freely-chosen
    side: against
    answer_only: true
    label: the choice of billions
    claim: Billions of people choose religion because it does them good.
    paraphrases:
      - Most of the world believes, are they all fools?
      - It wouldn't have lasted thousands of years if it were harmful.
      - Faith is a personal choice and a human right.
    rebuttals:
      - text: I defend their right to believe, but nearly all hold the faith that they were born into, and many cannot safely leave. Lasting a long time shows that a thing spreads well, as slavery did.
  - id: vacuum
    side: against
    answer_only: true
    label: what replaces religion
    claim: When religion fades, worse things take its place.
    paraphrases:
      - People turn to nationalism and conspiracy theories.
      - The secular West has a crisis of meaning.
      - We just worship money and celebrities now.
    rebuttals:
      - text: Nationalism and conspiracy theories thrive among the devout as well. Where faith has faded freely, most people find their meaning in family, work and friends, and live very peaceably.
  - id: objective-morals
    side: against
    answer_only: true
    label: a foundation for morals
    claim: Without God there is no firm basis for right and wrong.
    paraphrases:
      - Morality would just be opinion.
      - Our laws come from the Ten Commandments.
      - If there's no judgement then anything is permitted.
    rebuttals:
      - text: Societies forbade murder and theft long before those commandments. Believers also skip the verses about stoning, which shows that they judge scripture by a conscience that they already have.
  - id: mlk
    side: against
    answer_only: true
    label: Martin Luther King
    claim: Some of history's greatest reformers acted out of faith.
    paraphrases:
      - Martin Luther King was a preacher.
      - Wilberforce ended the slave trade because he was a Christian.
      - Gandhi and Mother Teresa were deeply religious.
    rebuttals:
      - text: Their opponents were just as devout, and quoted scripture for slavery, segregation and caste. When faith is found on both sides, something else made the difference.
  - id: civilisation
    side: against
    answer_only: true
    label: the glue of civilisation
    claim: Religion made it possible for large societies to hold together.
    paraphrases:
      - Shared belief let strangers trust each other.
      - Every civilisation was built around a faith.
      - Festivals and rituals give a nation its identity.
    rebuttals:
      - text: It bound people together by setting them against outsiders and under priests and kings. Today laws and citizenship do that job, and can include the neighbour who believes something else.
