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
    impact: A patient who cannot explain her pain, or a pupil whose exam falls on a holy day, gets less from services that their family pays for equally.
    rebuttals:
      - kind: turn
        text: Translating everything removes the reason to learn the common language. It leaves people dependent on go-betweens for life.
      - kind: shrink
        text: An interpreter in an emergency is plain good sense under any policy. No service can tailor itself to every culture, so the best organised groups get the favours.
    defence: Nobody stays ignorant of a language for the sake of a translated leaflet. People need doctors and schools during the years that it takes to learn.
    question: Is a rule really equal when it only ever inconveniences minorities?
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
        because: the common culture becomes just one option among many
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
    impact: Neighbours who need the same houses and wages learn to see each other as rivals, and the majority starts voting as a tribe too.
    rebuttals:
      - kind: deny
        text: Minorities organise because they face discrimination, whatever the official policy. Countries that insist on assimilation have strong far-right parties as well.
      - kind: turn
        text: Cultures clash hardest when the state belongs to just one of them. Switzerland keeps the peace by giving each of its languages a recognised place.
    defence: People have many identities, and they press the one that gets results. Hand out money by ethnicity, and a dispute about housing becomes a dispute about race.
    question: If every minority is encouraged to organise by identity, what do you say when the majority does the same?
