format: 1
id: multiculturalism
motion: We should support multiculturalism
topic_side: for
same: [We support multiculturalism, We should embrace multiculturalism, We should promote multiculturalism, We should adopt multiculturalism, Multiculturalism does more good than harm, Multiculturalism is good for society, Multiculturalism has been a success, We prefer multiculturalism to assimilation, We support a multicultural society, We should encourage immigrants to keep their own cultures]
opposite: [Multiculturalism has failed, Multiculturalism does more harm than good, We oppose multiculturalism, We regret multiculturalism, We prefer assimilation to multiculturalism]
author: model-written
points:
  - id: own-culture
    side: for
    label: keeping your own culture
    claim: People have a right to keep their own language, faith and customs.
    principle: group-identity/first
    paraphrases:
      - Nobody should have to give up their heritage to belong.
      - Forced assimilation is cruel.
      - Minorities are entitled to live their own way like the majority does.
      - You can be a good citizen and still honour your roots.
    paths:
      - chain: multiculturalism | + protects | religious freedom | + upholds | personal dignity
        because: nobody must remove a turban or a headscarf to get a job
        starts: topic
        ends: good
    impact: When a culture is treated as something to shed, children grow ashamed of their parents and cannot talk to their grandparents.
    example: Canada has apologised for the residential schools that tried to strip Indigenous children of their languages and cultures.
    rebuttals:
      - kind: shrink
        text: Any free country lets you pray, cook and speak as you like. That needs only individual liberty, and no policy of funding and recognising separate groups.
      - kind: outweigh
        text: Keeping every custom cannot come before being able to live together. Someone who joins a society takes on some duty to adapt to it.
    defence: The majority's culture is already supported by the calendar, the schools and the uniform rules. Making room for others only gives them what it takes for granted.
    question: Which of your own family's traditions would you give up to be accepted?
  - id: enrichment
    side: for
    label: a richer culture
    claim: Living among many cultures makes life richer for everyone.
    paraphrases:
      - Think of the food, music and festivals we'd be missing.
      - Diversity makes cities vibrant.
      - We learn from each other's traditions.
      - The best art comes from different influences mixing.
    paths:
      - chain: multiculturalism | + encourages | cultural exchange | + inspires | creativity
        because: traditions that are kept alive can be borrowed by the neighbours
        starts: topic
        ends: good
      - chain: multiculturalism | + brings | new food and music | + enliven | city life
        because: newcomers are encouraged to share their traditions in public
        starts: topic
        ends: good
    impact: A child who never travels can still grow up knowing that there is more than one way to eat, celebrate and live.
    example: The Notting Hill Carnival grew from London's Caribbean community into one of the city's great events.
    rebuttals:
      - kind: outweigh
        text: Restaurants and festivals are the easy part. They count for little beside deep disagreements about law, free speech and family life.
      - kind: turn
        text: Cultures enrich each other by blending into something shared. Multiculturalism keeps each one in its own box, with its own guardians.
    defence: Nothing can be blended once it has been lost. New music and new ideas keep coming because the communities behind them were allowed to last.
    question: How much of what you love in your own culture began as somebody else's?
  - id: tolerance
    side: for
    label: learning tolerance
    claim: Multiculturalism reduces prejudice by making difference familiar.
    principle: polarisation/first
    paraphrases:
      - Kids who grow up together don't fear each other.
      - It fights racism and breaks down stereotypes.
      - Meeting people from other backgrounds opens your mind.
      - The most mixed cities are the most accepting.
    paths:
      - chain: multiculturalism | + builds | mutual understanding | - reduces | prejudice
        because: children learn about their classmates' faiths and festivals
        starts: topic
        ends: bad
      - chain: multiculturalism | + encourages | friendships across cultures | - break down | stereotypes
        because: neighbours are invited to each other's festivals and weddings
        starts: topic
        ends: bad
    impact: Prejudice decides who gets the flat, the interview and a safe walk home. It is harder to believe a rumour about people whom you know.
    rebuttals:
      - kind: deny
        text: Prejudice falls when people do things together, and living side by side is not enough. Separate schools and clubs let groups share a town without ever meeting.
      - kind: turn
        text: Constantly celebrating difference teaches children to see a classmate as a specimen of a culture. That is how stereotypes are made.
    defence: People notice differences whether or not we discuss them. If the school does not explain a turban or a fast, the playground will.
    question: How do people learn to accept differences that their neighbours are expected to hide?
  - id: belonging
    side: for
    label: integration through respect
    claim: Minorities integrate more readily when their identity is respected.
    paraphrases:
      - People love a country that accepts them as they are.
      - Demanding assimilation breeds alienation.
      - Canada shows you can have two identities and be loyal.
      - Making room for turbans and halal meals lets everyone join in.
    paths:
      - chain: multiculturalism | + fosters | a sense of belonging | + strengthens | social cohesion
        because: nobody has to choose between their family and their country
        starts: topic
        ends: good
      - chain: multiculturalism | + encourages | civic participation | + strengthens | democracy
        because: newcomers can become citizens without feeling that they betray their roots
        starts: topic
        ends: good
    impact: Young people who are told that they are never quite native enough go looking for another place to belong.
    example: Sikhs can serve in the Royal Canadian Mounted Police while wearing a turban.
    rebuttals:
      - kind: deny
        text: Integration comes from language, jobs and mixed friendships. Canada does well largely because it selects migrants who are ready for all three.
      - kind: turn
        text: Treating people as members of an ethnic community marks even their grandchildren as outsiders. Real acceptance is being seen as simply one of us.
    defence: People take up the jobs and the friendships when the price is not their identity. Change one uniform rule, and a whole community can join the police.
    question: Would you feel more loyal to a country that treated your parents' way of life as a problem?
  - id: economy
    side: for
    label: talent and trade
    claim: Welcoming many cultures brings a country talent, ideas and trade.
    principle: jobs-and-growth/first
    paraphrases:
      - Diverse teams are more innovative.
      - Skilled migrants go where they feel at home.
      - People with other languages and contacts open up foreign markets.
      - The most successful cities are the cosmopolitan ones.
    paths:
      - chain: multiculturalism | + attracts | skilled workers | + drive | economic growth
        because: people with options move where their families can be themselves
        starts: topic
        ends: good
      - chain: multiculturalism | + preserves | links with other countries | + boost | trade
        because: families keep the languages and contacts that exporters need
        starts: topic
        ends: good
    impact: Doctors, engineers and founders can pick their country. The patients they treat and the people they hire gain wherever they settle.
    rebuttals:
      - kind: deny
        text: Skilled people move for pay, safety and opportunity. They flocked to America when it expected them to assimilate, so the gain comes from migration itself.
      - kind: turn
        text: Talent pays off when people share a language and workplace habits. Making it easy to do without them leaves able newcomers stuck in low-paid enclaves.
    defence: When several rich countries offer the same salary, the welcome decides it. And a family that keeps its language keeps the contacts that exporters need.
    question: Why would a surgeon with three offers choose the country that wants her to hide her culture?
  - id: fair-services
    side: for
    label: institutions that serve everyone
    claim: Public institutions must adapt to different cultures to treat citizens equally.
    principle: discrimination/first
    paraphrases:
      - One size fits all really means it fits the majority.
      - Hospitals need interpreters so that everyone gets care.
      - Society is already diverse and services have to reflect that.
      - Allowing for religious diets and holidays is only fair.
    paths:
      - chain: multiculturalism | + improves | access to public services | - reduces | inequality
        because: clinics and schools allow for language and custom
        starts: topic
        ends: bad
      - chain: multiculturalism | + supports | hospital interpreters | - prevent | dangerous misdiagnoses
        because: the state accepts a duty to understand all its patients
        starts: topic
        ends: bad
    impact: A patient who cannot explain her pain, or a pupil whose exam falls on a holy day, gets less from services that their family pays for equally.
    rebuttals:
      - kind: turn
        text: Translating everything removes the reason to learn the common language. It leaves people dependent on go-betweens for life.
      - kind: shrink
        text: An interpreter in an emergency is plain good sense under any policy. No service can tailor itself to every culture, so the best organised groups get the favours.
    defence: Nobody stays ignorant of a language for the sake of a translated leaflet. People need doctors and schools during the years that it takes to learn.
    question: Is a rule really equal when it only ever inconveniences minorities?
  - id: forced-assimilation
    side: for
    label: the cruelty of forced assimilation
    claim: Making everyone share one culture requires cruel coercion.
    principle: group-identity/first
    paraphrases:
      - The alternative is forced assimilation.
      - Look at the residential schools and the Stolen Generations.
      - You end up with police telling women what to wear.
    paths:
      - chain: multiculturalism | - prevents | forced assimilation | + causes | lasting trauma
        because: the state gives up trying to remake its minorities
        starts: topic
        ends: bad
    impact: People do not drop their language or their faith on request. A state that is set on one culture must either fail or start punishing children for how they speak.
    example: Canada and Australia have both apologised for taking Indigenous children from their families in order to assimilate them.
    rebuttals:
      - kind: deny
        text: There is a wide space between funding difference and crushing it. A state can teach one language and one civic culture, and leave private life alone.
      - kind: shrink
        text: Those crimes were committed against conquered peoples on their own land. Asking a willing newcomer to learn the ways of the country is nothing like them.
    defence: It always starts as a gentle expectation. When people keep their ways regardless, the bans on dress and language follow.
    question: What will you do to the family that politely declines to assimilate?
  - id: many-nations
    side: for
    label: holding diverse states together
    claim: Recognising several cultures keeps a diverse country at peace.
    paraphrases:
      - Switzerland has four languages and it's stable.
      - Suppressing minorities is what causes separatism.
      - Canada kept Quebec by respecting French.
    paths:
      - chain: multiculturalism | - eases | minority grievances | + fuel | separatist violence
        because: a people can keep its language without needing its own state
        starts: topic
        ends: bad
    impact: Almost every country holds more than one people already. Tell them that the state belongs to only one, and the others start to want their own.
    example: Making Sinhala the only official language helped to set Sri Lanka on the road to civil war.
    rebuttals:
      - kind: turn
        text: Official recognition hardens the lines along which a country later breaks. Lebanon and Yugoslavia both built their states around their groups.
      - kind: shrink
        text: Switzerland's languages each have their own ancient territory. That tells us little about how newcomers should live together in one city.
    defence: Yugoslavia broke when one group's leaders reached for control of the rest. Recognition is what people ask for first, and they ask for a border when it is refused.
    question: Would Wales or Quebec be more loyal if its language were pushed out of its schools?
  - id: languages
    side: for
    label: keeping languages alive
    claim: Multiculturalism keeps alive languages and knowledge that would otherwise be lost.
    paraphrases:
      - Bilingual kids have a real advantage.
      - Once a language dies it's gone forever.
      - Welsh and Maori came back because the state supported them.
    paths:
      - chain: multiculturalism | + sustains | minority languages | + strengthen | family bonds
        because: schools treat a child's home speech as something worth keeping
        starts: topic
        ends: good
    impact: A child who loses her first language cannot talk to her own grandmother. The country then spends years trying to teach languages that it had for nothing.
    example: Welsh and Maori have both been revived with the help of schools and broadcasters.
    rebuttals:
      - kind: shrink
        text: Urdu and Polish are in no danger of dying, and families can pass them on at home. Rescuing a native language is a separate cause.
      - kind: outweigh
        text: School hours are few, and a child's future rests on mastering the common language. Heritage should not come before her chance of a job.
    defence: Children can hold two languages with ease. They drop one when they are made to feel ashamed of it, and they gain nothing by the loss.
    question: What does a country gain when a child forgets how to speak to her grandparents?
  - id: security
    side: for
    label: trust and security
    claim: Respecting minority cultures makes extremism harder to spread.
    principle: polarisation/first
    paraphrases:
      - Alienation is what radicalises people.
      - Extremists love it when we say you don't belong here.
      - Police need the trust of communities to stop attacks.
    paths:
      - chain: multiculturalism | + builds | trust in the police | - thwarts | violent extremism
        because: people report a danger more readily when their community feels respected
        starts: topic
        ends: bad
    impact: Every recruiter tells a young person that this country will never accept him as he is. We should not be supplying the evidence.
    rebuttals:
      - kind: deny
        text: Countries that embraced multiculturalism have suffered home-grown terrorism too. Extremists are driven by an ideology, and official respect does not soften it.
      - kind: turn
        text: In the name of respect, officials have funded and flattered hardliners as community leaders. That made it harder for moderates to challenge them.
    defence: No policy stops every fanatic. The question is whether his neighbours pick up the phone, and they do that for a state that they feel is theirs.
    question: Who will warn the police once a whole community has been told that its culture is the problem?
  - id: parallel-lives
    side: against
    label: parallel lives
    claim: Multiculturalism encourages communities to live separate lives.
    principle: group-identity/second
    paraphrases:
      - It creates ghettos where groups never mix.
      - People stick to their own and don't integrate.
      - Towns end up with segregated schools and neighbourhoods.
      - Isolated enclaves breed suspicion and extremism.
    paths:
      - chain: multiculturalism | + entrenches | segregation | - erodes | social trust
        because: each group is helped to run its own schools and centres
        starts: topic
        ends: good
      - chain: multiculturalism | + encourages | separate faith schools | + deepen | mutual suspicion
        because: each community is offered public money to teach its own children
        starts: topic
        ends: bad
    impact: Children can reach adulthood without a friend from the other side of town, and then one rumour is enough to start a riot.
    rebuttals:
      - kind: deny
        text: Segregation comes from house prices, discrimination and the majority moving away. France rejects multiculturalism, and its suburbs are deeply divided.
      - kind: shrink
        text: Newcomers have always clustered at first, for help with work and housing. Their children and grandchildren move out and marry out.
    defence: Housing may start the separation, but policy decides whether it lasts. Fund a separate school for each group, and you close the one place where the children would have met.
    question: Where do children meet when each community has its own school, club and street?
  - id: shared-identity
    side: against
    label: a shared national identity
    claim: Multiculturalism weakens the shared identity that holds a country together.
    principle: national-identity/first
    paraphrases:
      - A nation needs one common culture.
      - We're losing our own traditions and way of life.
      - People won't make sacrifices for those they have nothing in common with.
      - Newcomers should adopt the values of the country they join.
    paths:
      - chain: multiculturalism | - dilutes | national identity | + sustains | solidarity
        because: the country's common culture is treated as one option among many
        starts: topic
        ends: good
      - chain: multiculturalism | - weakens | fellow feeling | + sustains | the welfare state
        because: citizens are taught to see their differences before what they share
        starts: topic
        ends: good
    impact: We pay for strangers' pensions and accept lost elections because we feel that we are one people. The poor lose most when that feeling goes.
    rebuttals:
      - kind: deny
        text: Identities stack, and people can be wholly Sikh and wholly Canadian. Canada has made multiculturalism a source of national pride.
      - kind: turn
        text: Define the nation by one culture and you shut out millions of its citizens. An identity built on shared laws can hold far more people together.
    defence: Obeying the same laws is what hotel guests do. Sacrifice takes shared memories and habits, and those have to be deliberately passed on.
    question: What, besides a passport, should all citizens have in common?
  - id: harmful-customs
    side: against
    label: rights within minorities
    claim: Deference to culture leaves vulnerable people within minorities unprotected.
    principle: the-vulnerable/second
    paraphrases:
      - Officials ignore forced marriage for fear of seeming racist.
      - Some traditions clash with women's and gay rights.
      - Cultural relativism excuses abuse.
      - Self-appointed community leaders get to speak for everyone.
    paths:
      - chain: multiculturalism | + empowers | traditional community leaders | - silence | dissenters
        because: officials deal with each group through its most established voices
        starts: topic
        ends: good
      - chain: multiculturalism | + breeds | official timidity | + shields | forced marriage
        because: teachers and police fear being called racist if they step in
        starts: topic
        ends: bad
    impact: A girl who wants a different life from her parents' is handed back to them, and gets less protection than her classmate would.
    rebuttals:
      - kind: deny
        text: Multiculturalism works inside the criminal law, and no culture is a defence to abuse. Canada and Britain both make forced marriage a crime.
      - kind: turn
        text: Harmful customs are ended by reformers inside a community. Attack the whole culture and it closes ranks, and they are called traitors.
    defence: A law on paper is no help if the teacher or the social worker is afraid to ask. Telling them that every culture must be affirmed is what makes them hesitate.
    question: When a daughter and her community's leaders disagree, whose culture are you respecting?
  - id: language
    side: against
    label: language and opportunity
    claim: Multiculturalism holds newcomers back by easing the pressure to learn the common language.
    paraphrases:
      - Some people live here for decades without speaking English.
      - Migrants who assimilate get better jobs.
      - Endless translation keeps people dependent.
      - You can't get ahead if you never leave your own community.
    paths:
      - chain: multiculturalism | + prolongs | language barriers | - limit | job opportunities
        because: daily life can be managed entirely in a first language
        starts: topic
        ends: good
      - chain: multiculturalism | + prolongs | dependence on translators | - limits | newcomers' independence
        because: councils translate their services instead of teaching the common language
        starts: topic
        ends: good
    impact: Someone who cannot speak to an employer, a doctor or the police is at the mercy of whoever speaks for them.
    rebuttals:
      - kind: deny
        text: Newcomers know very well that the language pays, and classes often have waiting lists. What they lack is time and teaching, and their children are fluent anyway.
      - kind: turn
        text: Community networks are how new arrivals find a first job and a language class. Weaken those and people are more isolated.
    defence: The ambitious will learn regardless. It is the person at home, whose family sees no need, who stays shut out unless the country insists.
    question: How does someone get promoted, or call for help, in a language that they were never expected to learn?
  - id: one-law
    side: against
    label: one rule for all
    claim: The same rules should apply to every citizen regardless of culture.
    principle: discrimination/second
    paraphrases:
      - No group should get special exemptions.
      - We can't have religious courts running a parallel legal system.
      - It's a double standard when minorities are excused from the rules.
      - The state should see individuals and not ethnic blocs.
    paths:
      - chain: multiculturalism | + multiplies | special exemptions | - undermine | equality before the law
        because: each concession to one group becomes a precedent for the next
        starts: topic
        ends: good
    impact: Once what you may do depends on the group that you were born into, citizens no longer stand before the law as equals.
    example: Britain exempts religious slaughter from the rule that animals must be stunned first.
    rebuttals:
      - kind: deny
        text: The same rule can be a trifle for one person and a bar for another. A ban on hats keeps no Christian out of a job, and shuts out an observant Sikh.
      - kind: shrink
        text: Cultural exemptions are few and narrow, covering things like headgear and diet. The laws on violence, tax and contracts bind everyone alike.
    defence: If a rule matters, it should bind us all, and if it does not, lift it for us all. Nobody should need the right ancestry to be excused.
    question: Why should a custom earn an exemption that my equally sincere conviction does not?
  - id: group-rivalry
    side: against
    label: rivalry between groups
    claim: Multiculturalism turns politics into a contest between ethnic and religious groups.
    principle: polarisation/second
    paraphrases:
      - It fuels identity politics.
      - Communities compete for grants and recognition.
      - The majority feels ignored and turns to the far right.
      - Different cultures end up clashing and resenting each other.
    paths:
      - chain: multiculturalism | + rewards | identity politics | + deepens | polarisation
        because: funding and influence go to those who organise by ancestry
        starts: topic
        ends: bad
      - chain: multiculturalism | + encourages | ethnic bloc voting | - weakens | democratic accountability
        because: parties court community leaders instead of persuading individual voters
        starts: topic
        ends: good
    impact: Neighbours who need the same houses and wages learn to see each other as rivals, and the majority starts voting as a tribe too.
    rebuttals:
      - kind: deny
        text: Minorities organise because they face discrimination, whatever the official policy. Countries that insist on assimilation have strong far-right parties as well.
      - kind: turn
        text: Cultures clash hardest when the state belongs to just one of them. Switzerland keeps the peace by giving each of its languages a recognised place.
    defence: People have many identities, and they press the one that gets results. Hand out money by ethnicity, and a dispute about housing becomes a dispute about race.
    question: If every minority is encouraged to organise by identity, what do you say when the majority does the same?
  - id: liberal-values
    side: against
    label: values that cannot be traded
    claim: Treating all cultures as equal weakens our defence of liberal values.
    paraphrases:
      - Not all cultural beliefs deserve respect.
      - Cultural relativism means tolerating intolerance.
      - What about women's rights and gay rights?
    paths:
      - chain: multiculturalism | + encourages | moral relativism | - weakens | equal rights
        because: criticising any tradition comes to look like an insult to its people
        starts: topic
        ends: good
    impact: Equality for women and gay people was won by attacking our own traditions without mercy. It will not survive a rule that traditions must be respected.
    rebuttals:
      - kind: deny
        text: Multiculturalism is itself a liberal idea, and it stops where someone's rights begin. Canada put it in the same charter as the equality of the sexes.
      - kind: turn
        text: Attitudes soften fastest where people feel secure. Attack a whole culture and its reformers are made to look like traitors.
    defence: On paper rights come first. In the school or the council office, the person who fears being called a bigot backs down.
    question: When a tradition and a daughter's freedom collide, which one does your policy celebrate?
  - id: offence
    side: against
    label: speech and offence
    claim: Multiculturalism leads to censorship in the name of avoiding offence.
    paraphrases:
      - You can't criticise a religion without being called racist.
      - It's blasphemy law by the back door.
      - Look at Salman Rushdie and the Batley teacher.
    paths:
      - chain: multiculturalism | + encourages | self-censorship | - stifles | open debate
        because: institutions take on a duty to spare every group's feelings
        starts: topic
        ends: good
    impact: The first to be silenced are the writers and doubters within minorities. They are told that they have offended their own community.
    example: A Birmingham theatre cancelled Behzti, a play by a Sikh woman, after violent protests.
    rebuttals:
      - kind: deny
        text: Respect for people gives nobody a right to silence a book. Those who make threats are criminals, and a multicultural state can prosecute them.
      - kind: turn
        text: States with one official culture censor far more, since they have an orthodoxy to protect. Living among many beliefs is what teaches people to put up with disagreement.
    defence: The law need not ban anything. The theatre cancels and the school apologises, because they were taught that giving offence is the real wrong.
    question: If a novel deeply offends one community, whose side should the authorities take?
  - id: boxes
    side: against
    label: people put in boxes
    claim: Multiculturalism treats individuals as specimens of their ancestors' culture.
    principle: group-identity/second
    paraphrases:
      - It puts people in ethnic boxes.
      - I was born here but I'm always asked to represent my heritage.
      - It reduces cultures to saris and samosas.
    paths:
      - chain: multiculturalism | + reinforces | ethnic labels | - limit | individual freedom
        because: schools and councils sort people by the community of their birth
        starts: topic
        ends: good
    impact: A girl born here is handed her grandparents' identity and expected to perform it. She is never allowed to be simply one of us.
    rebuttals:
      - kind: deny
        text: Multiculturalism lets people keep a heritage, and obliges nobody to. She can take all of it, some of it or none.
      - kind: turn
        text: People are labelled by their name and skin whatever the state does. France declines to count its minorities, and they are still turned away from jobs.
    defence: A choice is hardly free when grants, lessons and spokesmen all assume the answer. We can punish discrimination without telling anyone who they are.
    question: After how many generations does a person stop belonging to a minority culture?
  - id: backlash
    side: against
    label: change without consent
    claim: Multiculturalism imposed without public consent provokes a nationalist backlash.
    principle: national-identity/first
    paraphrases:
      - Nobody voted for this.
      - People feel like strangers in their own town.
      - Celebrating every culture but the majority's fuels the far right.
    paths:
      - chain: multiculturalism | + breeds | resentment among the majority | + feeds | extremist parties
        because: people see every heritage celebrated except their own
        starts: topic
        ends: bad
    impact: When ordinary attachment to a way of life is called bigotry, people turn to the only parties that will listen. Minorities pay most for that.
    rebuttals:
      - kind: deny
        text: Hostility is often strongest in places with the fewest minorities. It is stirred up by politicians and hard times, and it fades among actual neighbours.
      - kind: outweigh
        text: Every advance for a minority has met a backlash. We do not give the angriest people a veto over how their neighbours live.
    defence: It is the speed of change, and being forbidden to discuss it, that unsettles people. A settlement that most citizens resent will protect nobody for long.
    question: If minorities are right to cherish their culture, why is the majority wrong to cherish its own?
  - id: canada
    side: for
    answer_only: true
    label: the example of Canada
    claim: Canada shows that multiculturalism works.
    paraphrases:
      - It's official policy there and they're proud of it.
      - Look at Toronto, Sydney or Singapore.
      - The most diverse cities like London are the most successful.
    rebuttals:
      - text: Those places choose skilled newcomers or draw the world's ambitious, and all rest on one strong common language. Their success comes from selection and mixing, which need no policy of preserving difference.
  - id: within-law
    side: for
    answer_only: true
    label: limits set by law
    claim: Multiculturalism operates within one law and basic human rights.
    paraphrases:
      - Nobody is defending FGM or forced marriage.
      - Culture is no excuse for crime.
      - You can keep your customs as long as they harm no one.
    rebuttals:
      - text: Much of the pressure on a daughter or a doubter breaks no law. Even where it does, officials trained to defer to culture have been slow to act.
  - id: france
    side: for
    answer_only: true
    label: the French alternative
    claim: France shows that insisting on one culture fails.
    paraphrases:
      - They banned headscarves and still have riots.
      - Assimilation just created the banlieues.
      - Colour-blind countries have worse integration.
    rebuttals:
      - text: France promised equal citizenship and then left people on remote estates without work. That is a failure of housing and hiring, and multicultural Britain and Sweden have had their riots too.
  - id: both-identities
    side: for
    answer_only: true
    label: holding two identities
    claim: People can be loyal to both their heritage and their country.
    paraphrases:
      - You can be British and Muslim.
      - Irish Americans are as patriotic as anyone.
      - Shared civic values are enough to unite us.
    rebuttals:
      - text: Of course they can, but the shared half has to be built by common schools, a common language and a common story. Multiculturalism spends its effort on the half that families would supply anyway.
  - id: always-mixed
    side: for
    answer_only: true
    label: cultures always changing
    claim: No nation has ever had one pure culture.
    paraphrases:
      - Whose culture would we all assimilate to?
      - Tea, curry and fish and chips all came from abroad.
      - Britain is Celts, Romans, Saxons and Normans anyway.
    rebuttals:
      - text: Those influences blended into something that everyone shares, which is what I want. Multiculturalism tries to keep the ingredients apart.
  - id: poverty-divides
    side: for
    answer_only: true
    label: the real causes of separation
    claim: Segregation comes from poverty and racism, not from multiculturalism.
    paraphrases:
      - Minorities were pushed into those areas by landlords.
      - It's white flight that splits towns.
      - Blame housing policy, not culture.
    rebuttals:
      - text: Poverty and prejudice often began the separation. Multiculturalism then called it community and funded it, when the task was to break it down.
  - id: next-generation
    side: for
    answer_only: true
    label: the second generation
    claim: Immigrants' children learn the language and integrate without being pushed.
    paraphrases:
      - The second generation always speaks English.
      - Integration just takes time.
      - They said the same about the Irish, Italians and Jews.
    rebuttals:
      - text: Earlier arrivals integrated through common schools, in countries that firmly expected it. You are taking the credit for the very approach that multiculturalism replaced.
  - id: need-migrants
    side: for
    answer_only: true
    label: the need for immigrants
    claim: An ageing country needs immigrants from many cultures.
    paraphrases:
      - The NHS would collapse without foreign staff.
      - Migrants pay taxes and start businesses.
      - Who will do the jobs and fund our pensions?
    rebuttals:
      - text: That is a case for immigration, and I can accept all of it. Our question is what happens after people arrive, and they prosper most by joining a common culture.
  - id: just-racism
    side: for
    answer_only: true
    label: prejudice behind the objections
    claim: Opposition to multiculturalism is often a cover for racism.
    paraphrases:
      - It's just xenophobia and fear of difference.
      - What you really want is a white country.
      - Saying one culture is better is bigotry.
    rebuttals:
      - text: A culture is something that anyone of any colour can join, and that is what I am offering. Many of the sharpest critics of multiculturalism come from minorities themselves.
  - id: small-adjustments
    side: for
    answer_only: true
    label: harmless accommodations
    claim: Small allowances for culture cost the majority nothing.
    paraphrases:
      - How does a Sikh officer's turban hurt you?
      - Halal meals and a day off for Diwali are no big deal.
      - The rules already favour the majority, Christmas is a holiday.
    rebuttals:
      - text: Where a rule does not matter, relax it for everybody. Granting exceptions by group means that the state must rule on whose beliefs count, and the requests do not stop at hats.
  - id: already-diverse
    side: for
    answer_only: true
    label: diversity as a fact
    claim: Society is already diverse, so multiculturalism is the only realistic option.
    paraphrases:
      - You can't turn back the clock.
      - What's your alternative, deport people?
      - In a globalised world cultures are going to mix.
    rebuttals:
      - text: Diversity is a fact, and multiculturalism is only one response to it. The more varied we are, the more we need a common culture that everyone is helped to join.
  - id: diverse-teams
    side: for
    answer_only: true
    label: different points of view
    claim: People from different cultures solve problems better together.
    paraphrases:
      - Diverse teams are more innovative.
      - Silicon Valley was built by immigrants.
      - A monoculture leads to groupthink.
    rebuttals:
      - text: Those teams work because their members share a language, a workplace and one set of rules. That is integration, and you get none of it from communities living side by side.
  - id: leaders-failed
    side: against
    answer_only: true
    label: leaders who gave up on it
    claim: Europe's own leaders admit that multiculturalism has failed.
    paraphrases:
      - Merkel said it utterly failed.
      - Cameron said the same.
      - Even Sweden and the Netherlands have abandoned it.
    rebuttals:
      - text: Germany hardly tried it, and for decades treated its Turkish workers as guests who would leave. Politicians find it easier to blame a word than their own record on housing and jobs.
  - id: when-in-rome
    side: against
    answer_only: true
    label: adapting to the host country
    claim: People who move to a country should adopt its culture.
    paraphrases:
      - When in Rome do as the Romans do.
      - If you choose to come here you should fit in.
      - We'd have to follow their customs if we moved there.
    rebuttals:
      - text: Newcomers owe the country obedience to its laws and a share of its burdens, like everyone else. Many minorities were born here or were here first, and they are nobody's guests.
  - id: melting-pot
    side: against
    answer_only: true
    label: the melting pot
    claim: A melting pot is better than a patchwork of cultures.
    paraphrases:
      - I support a multiracial society with one culture.
      - Integration, not multiculturalism.
      - Keep your customs at home and share one identity in public.
    rebuttals:
      - text: The shared public culture always turns out to be the majority's, so only the others do any melting. People mix more readily when they need not leave half of themselves at the door.
  - id: rotherham
    side: against
    answer_only: true
    label: officials who looked away
    claim: Fear of causing offence has let serious crimes go unchallenged.
    paraphrases:
      - Look at the grooming gangs in Rotherham.
      - Police were scared of being called racist.
      - Social workers ignored honour abuse because it was cultural.
    rebuttals:
      - text: Those officials failed shamefully, out of cowardice and contempt for the victims. Respect for a culture never required excusing a crime, and prosecutors from the same communities helped to bring the guilty to court.
  - id: low-trust
    side: against
    answer_only: true
    label: trust between neighbours
    claim: Neighbours trust each other less when they share no culture.
    paraphrases:
      - Putnam found that diversity lowers social trust.
      - People naturally prefer their own kind.
      - Homogeneous places like Japan are safer and more united.
    rebuttals:
      - text: Much of that gap is poverty and people moving often, and it narrows as neighbours get to know each other. A country that is already mixed cannot become Japan, so it must build trust across its differences.
  - id: radicalisation
    side: against
    answer_only: true
    label: extremism and crime
    claim: Multiculturalism lets extremism and crime grow in closed communities.
    paraphrases:
      - The London bombers were born and raised here.
      - Look at the gangs and no-go zones in Sweden.
      - Hate preachers were tolerated for years.
    rebuttals:
      - text: France rejects multiculturalism and has suffered grievously from the same violence. It feeds on exclusion and joblessness, and blaming a whole culture drives away the neighbours who could stop it.
  - id: religious-courts
    side: against
    answer_only: true
    label: religious tribunals
    claim: Multiculturalism leads to parallel systems of law.
    paraphrases:
      - There are sharia councils operating in Britain.
      - Religious courts treat women unequally in divorce.
      - Communities end up policing themselves.
    rebuttals:
      - text: Such councils cannot overrule any court, and the law of the land binds everyone. Ontario ended binding religious arbitration in family cases, and stayed as multicultural as before.
  - id: balkans
    side: against
    answer_only: true
    label: countries that broke apart
    claim: Countries with many cultures tend to fall into conflict.
    paraphrases:
      - Look at Yugoslavia and Lebanon.
      - Belgium can barely form a government.
      - Different civilisations always clash in the end.
    rebuttals:
      - text: The killing in Yugoslavia was done by men who wanted one culture in one state. Switzerland and Canada show what happens when leaders choose to share a country instead.
  - id: heritage-lost
    side: against
    answer_only: true
    label: the loss of native traditions
    claim: Multiculturalism erodes the traditions of the host country.
    paraphrases:
      - Our own culture is disappearing.
      - You can't even say Merry Christmas any more.
      - Every city ends up looking the same.
    rebuttals:
      - text: Your neighbour's Diwali takes nothing from your Christmas, which still fills every high street. Where pubs and churches close, it is because their own people stopped going.
  - id: translation-cost
    side: against
    answer_only: true
    label: the cost to services
    claim: Catering for many cultures puts a strain on public services.
    paraphrases:
      - We spend millions on translators.
      - Schools have to cope with dozens of languages.
      - Housing and hospitals can't keep up.
    rebuttals:
      - text: Pressure on homes and wards depends on numbers and funding, whatever people's culture. An interpreter costs far less than a wrong diagnosis or a collapsed trial.
  - id: more-than-food
    side: against
    answer_only: true
    label: more than food and festivals
    claim: Good food and festivals do not justify multiculturalism.
    paraphrases:
      - We can have curry without the policy.
      - We've got the recipes now.
      - Elites enjoy the restaurants while poor areas deal with the tensions.
    rebuttals:
      - text: Food and music come from living communities that feel free to be themselves. The deeper gain is that freedom, and it matters most in the working neighbourhoods where people really do live together.
  - id: imported-quarrels
    side: against
    answer_only: true
    label: quarrels from abroad
    claim: Multiculturalism brings foreign conflicts on to our streets.
    paraphrases:
      - Look at the clashes in Leicester.
      - People vote on overseas issues instead of local ones.
      - Diasporas have divided loyalties.
    rebuttals:
      - text: Citizens have always cared about events abroad, and Catholics and Jews were once called disloyal for it. Violence is a matter for the police, and it is usually local faith leaders who calm it.
