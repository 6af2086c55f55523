format: 1
id: freedom-of-religion
name: Freedom of religion
first:
  text: People must be free to live by their deepest beliefs, whether or not the rest of us share them.
  weighing:
    - What is a mild discomfort to an onlooker can be a sacred duty to a believer. The stakes are nowhere near equal.
    - Freedom of conscience protects the doubter as much as the devout. Weaken it for one and you weaken it for both.
  points:
    - id: conscience
      label: freedom of conscience
      claim: People have a right to practise their faith as well as to hold it.
      paraphrases:
        - Freedom of religion is a basic human right.
        - You can't make people choose between their God and fitting in.
        - Wearing the veil is part of her faith and that's her right.
        - Students should be allowed to pray at school if they want.
      paths:
        - chain: '[SUBJECT] | + protects | freedom of conscience | + upholds | human dignity'
          because: believers can act on what they hold sacred
          ends: good
        - chain: '[SUBJECT] | - restricts | freedom of conscience | + upholds | human dignity'
          because: believers are pressed to act against what they hold sacred
          ends: good
      impact: A person who cannot act on their faith has to betray either their conscience or their society, every day.
      rebuttals:
        - kind: outweigh
          text: The right to practise a faith ends where another person's rights begin. Sincere belief does not make a harm hurt less.
        - kind: deny
          text: Everyone has deep convictions, and we all have to fit them around shared rules. Calling a conviction religious does not earn it a special pass.
      defence: I accept that serious harm is a limit. Dislike and unfamiliarity are not harm, and the burden of showing the difference is yours.
      question: What is freedom of religion worth if it covers only what happens inside your head?
    - id: minority-faiths
      label: singling out minorities
      claim: Hostility to religious practice falls hardest on minority faiths.
      paraphrases:
        - This just targets religious minorities.
        - It tells believers they don't belong here.
        - Burqa bans make Muslim women a target for abuse.
        - Outlawing circumcision would drive Jewish families out of the country.
      paths:
        - chain: '[SUBJECT] | - reduces | religious prejudice | + fuels | discrimination'
          because: unfamiliar beliefs come to be seen as part of ordinary life
          ends: bad
        - chain: '[SUBJECT] | + feeds | religious prejudice | + fuels | discrimination'
          because: unfamiliar beliefs get marked out as a problem
          ends: bad
      impact: The customs of the majority pass as normal. It is the small and visible community that gets stared at, and then shut out.
      rebuttals:
        - kind: deny
          text: Objecting to a practice is not hostility to a minority. The same standard can be held up to every faith, the largest included.
        - kind: turn
          text: Minority faiths have minorities inside them, such as doubters and reformers. Shielding the group from challenge abandons those people.
      defence: A standard can be worded for everyone and still touch only one community. Those who want an excuse to harass it understand that perfectly.
      question: Would you be so troubled by this if it were the custom of the majority?
    - id: belonging
      label: faith and belonging
      claim: Shared religious practice gives people meaning and a community.
      paraphrases:
        - Faith is central to who people are.
        - These rituals hold families and communities together.
        - Baptism is how a child is welcomed into the church.
        - The mosque is where people go for help when times are hard.
      paths:
        - chain: '[SUBJECT] | + sustains | faith communities | - ease | loneliness'
          because: shared rituals bring the same people together throughout life
          ends: bad
        - chain: '[SUBJECT] | - weakens | faith communities | - ease | loneliness'
          because: the rituals that bring people together get harder to keep
          ends: bad
      impact: These are the people who turn up at a birth, a sickbed or a funeral. Little else in modern life does that so reliably.
      rebuttals:
        - kind: shrink
          text: A religious community does not hang on any single practice. Faiths have changed their customs many times and kept their congregations.
        - kind: turn
          text: The tighter the religious community, the more it costs to disagree. Belonging becomes a threat when it depends on obedience.
      defence: Traditions do change, when their own members are persuaded. An outsider cannot pick which parts of a faith its followers can do without.
      question: What would you offer people in place of the community that their faith gives them?
    - id: neutral-state
      label: a neutral state
      claim: Different faiths live in peace only when the state leaves belief alone.
      fits: [restrict, abolish, permit, require, policy]
      paraphrases:
        - The government has no business deciding which beliefs are acceptable.
        - Cracking down on religion just makes people more extreme.
        - Ban headscarves and girls get pulled out of state schools.
        - Persecuting missionaries only makes martyrs of them.
      paths:
        - chain: '[SUBJECT] | + promotes | religious tolerance | - calms | social conflict'
          because: no faith needs to win power in order to feel safe
          ends: bad
        - chain: '[SUBJECT] | + provokes | resentment | + deepens | social division'
          because: believers see the authorities taking sides against them
          ends: bad
      impact: Once officials judge between beliefs, every faith has to fight for control of the officials.
      rebuttals:
        - kind: deny
          text: A state stays neutral between faiths by giving them all the same rules. It takes sides when it starts handing out exemptions.
        - kind: outweigh
          text: Leaving belief alone can buy quiet between communities at the expense of people inside them. The state owes protection to each citizen first.
      defence: Believers do not give up a duty because an official says so. They withdraw, and the hardliners who said they would never be accepted are proved right.
      question: Which official would you trust to say what a religion really requires?
    - id: withdrawal
      label: forcing believers out
      claim: Making people choose between faith and public life drives them out of public life.
      paraphrases:
        - Believers will just retreat into their own communities.
        - Accommodating religion helps people to integrate.
        - Ban the headscarf and those girls stop coming to school.
        - Devout doctors will quit rather than act against their faith.
      paths:
        - chain: '[SUBJECT] | - eases | religious isolation | + breeds | mutual distrust'
          because: believers can take part without betraying their faith
          ends: bad
        - chain: '[SUBJECT] | + deepens | religious isolation | + breeds | mutual distrust'
          because: believers must betray their faith in order to take part
          ends: bad
      impact: We lose their work and their company, and the most vulnerable among them lose their only contact with anyone outside.
      rebuttals:
        - kind: shrink
          text: Very few believers leave public life over a rule. Most adapt, as faiths always have, and some are glad of the excuse.
        - kind: turn
          text: Give way whenever believers threaten to withdraw, and you reward the strictest voices. They become the ones who define the faith for everyone else.
      defence: Those who adapt easily were never the worry. The devout will choose their faith, and then only the hardliners are left to talk to them.
      question: If they choose their faith and stay away, who has been helped?
second:
  text: No practice is beyond question because it is religious. When an ancient rule harms people living now, the people come first.
  weighing:
    - A believer on my side keeps their faith and adjusts a custom. Someone harmed in its name may carry that for life.
    - I put the person who had no say ahead of the person who wants a say over them.
  points:
    - id: children
      label: children's consent
      claim: Religious practices are imposed on children who cannot consent.
      paraphrases:
        - Kids don't get to choose their religion.
        - It's indoctrination before they're old enough to think.
        - A baby can't agree to being circumcised.
        - Pupils feel they have to join in with school prayer.
      paths:
        - chain: '[SUBJECT] | - limits | religious pressure | - narrows | children''s choices'
          because: young people get room to make up their own minds
          ends: good
        - chain: '[SUBJECT] | + increases | religious pressure | - narrows | children''s choices'
          because: young people cannot refuse the adults they depend on
          ends: good
      impact: A child has freedom of religion too, and it is used up by others before they are old enough to exercise it.
      rebuttals:
        - kind: deny
          text: Children consent to no part of their upbringing, from their language to their morals. Raising them without a faith is just as much a choice made for them.
        - kind: shrink
          text: Being raised in a religion does not lock a child into it. Adults leave the faith of their parents all the time.
      defence: Parents must make some choices, but a commitment of faith can wait. If it is worth making, it will still be worth making at eighteen.
      question: What is lost by waiting until the child can say yes?
    - id: old-hierarchies
      label: doctrine and equality
      claim: Religious authority is used to keep some people in a lower place.
      paraphrases:
        - Religion is used to justify discrimination.
        - These rules come from a time when women had no rights.
        - Religious courts give wives a worse deal in divorce.
        - Gay pupils at some faith schools are taught that they're sinful.
      paths:
        - chain: '[SUBJECT] | - challenges | old hierarchies | + sustain | discrimination'
          because: unequal treatment can no longer shelter behind doctrine
          ends: bad
        - chain: '[SUBJECT] | + entrenches | old hierarchies | + sustain | discrimination'
          because: a rule that is called sacred is hard to challenge
          ends: bad
      impact: It is hard enough to stand up to unfair treatment. It is far harder when you are told that it is the will of God.
      rebuttals:
        - kind: deny
          text: Many of the people you say religion keeps down embrace their faith and will tell you why. Ignoring their word is an odd way to treat them as equals.
        - kind: turn
          text: Religious authority has also been a weapon against hierarchy. The American civil rights movement was organised from churches.
      defence: I believe those who say they are content. I also listen to those who are not, and who would lose their families by saying it aloud.
      question: Would you accept the same treatment of people if no religion were cited for it?
    - id: no-exemption
      label: one rule for everyone
      claim: A harmful act does not become acceptable because the reason is religious.
      paraphrases:
        - Religion shouldn't get special treatment.
        - Your beliefs don't put you above the law.
        - Animal cruelty is still cruelty when it's a sacrifice.
        - Parents can't refuse their child a blood transfusion because of faith.
      paths:
        - chain: '[SUBJECT] | - removes | religious privilege | - undermines | equal treatment'
          because: believers and others are held to one standard
          ends: good
        - chain: '[SUBJECT] | + extends | religious privilege | - undermines | equal treatment'
          because: conduct gets excused when faith is given as the reason
          ends: good
      impact: The one on the receiving end suffers just the same, and gets less protection because of what somebody else believes.
      rebuttals:
        - kind: deny
          text: One rule for everyone is not equal when it costs most people nothing and costs a believer their conscience. Making room for faith evens out the burden.
        - kind: shrink
          text: Nobody claims that religion excuses serious harm. Most of what believers ask for is far less risky than things we accept for sport or fashion.
      defence: If an act is harmless enough to allow, allow it to everybody. If it is not, the motive makes no difference to the victim.
      question: Which harms would you excuse in a believer and condemn in an atheist?
    - id: separation
      label: religious division
      claim: Religion in public life divides people into insiders and outsiders.
      paraphrases:
        - Religion splits society into us and them.
        - Shared spaces should be secular so everyone's included.
        - Faith schools stop kids from different backgrounds mixing.
        - Missionaries set converts against their own villages.
      paths:
        - chain: '[SUBJECT] | + strengthens | common ground | + supports | social cohesion'
          because: people meet as neighbours before they meet as believers
          ends: good
        - chain: '[SUBJECT] | + hardens | sectarian boundaries | - weaken | social cohesion'
          because: people get sorted by what they believe
          ends: good
      impact: People who live apart know each other only by rumour, and a quarrel over what is sacred leaves little room for compromise.
      rebuttals:
        - kind: turn
          text: Pushing religion out of public life creates outsiders of its own. It tells every believer that they are welcome only in disguise.
        - kind: deny
          text: Visible religious difference is not division. People learn to get along by seeing each other's faiths at close quarters.
      defence: A space that belongs to no faith is the only kind that belongs equally to all. Nobody has to stop believing in order to enter it.
      question: How included is the one person in the room who does not share the faith?
    - id: dissenters
      label: dissenters within the faith
      claim: Deferring to a religion empowers its leaders over members who disagree.
      paraphrases:
        - Freedom for the group means less freedom for the people inside it.
        - It is very hard to leave a closed religious community.
        - Religious courts pressure wives to stay in bad marriages.
        - People who quit the sect are shunned by their own families.
      paths:
        - chain: '[SUBJECT] | - loosens | clerical control | - silences | dissent'
          because: members can turn to rules that their leaders do not write
          ends: good
        - chain: '[SUBJECT] | + tightens | clerical control | - silences | dissent'
          because: leaders are left to say what every member must accept
          ends: good
      impact: Doubters and reformers have a conscience too. They are the ones left alone when outsiders agree not to interfere.
      rebuttals:
        - kind: deny
          text: Members who disagree with their leaders can argue, move to another congregation or leave. Most stay because they believe, and they have not asked to be rescued.
        - kind: turn
          text: Outside pressure on a religion strengthens its leaders. Members close ranks, and every reformer starts to look like a traitor.
      defence: Leaving can cost a person their family, their work and every friend that they have. A door with that price on it is hardly open.
      question: When the leaders and a member disagree, whose religious freedom are you protecting?
