format: 1
id: gender-neutral-language
motion: We should adopt gender-neutral language
topic_side: for
same: [We should use gender-neutral language, We should adopt gender-inclusive language, We support gender-neutral language, We should promote gender-neutral language, We should switch to gender-neutral terms, We should adopt gender-neutral pronouns, We should abandon gendered language, Language should be gender neutral, Gender-neutral language does more good than harm, We support the rise of gender-neutral language]
opposite: [We oppose gender-neutral language, Gender-neutral language does more harm than good, We regret the rise of gender-neutral language, We should keep gendered language]
author: model-written
points:
  - id: male-default
    side: for
    label: the male default
    claim: Masculine wording treats men as the norm and women as the exception.
    principle: gender-equality/first
    paraphrases:
      - Words like mankind and chairman leave out half the population.
      - Using he for everyone is sexist.
      - The way we speak shapes how we think about the sexes.
      - Neutral terms put women and men on an equal footing.
    paths:
      - chain: gender-neutral language | - weakens | gender stereotypes | - hold back | gender equality
        because: listeners are no longer prompted to picture a man
        starts: topic
        ends: good
      - chain: gender-neutral language | - removes | belittling labels | - lower | women's standing
        because: a word like manageress marks a woman as the lesser version
        starts: topic
        ends: good
    impact: A woman who leads a meeting or a country is described in words that were meant for someone else, every day of her working life.
    rebuttals:
      - kind: deny
        text: Persian and Turkish have no separate words for he and she, and that has not made women equal in Iran or Turkey. Sexism lives in laws and customs.
      - kind: turn
        text: People still picture a man when they hear surgeon, which is already neutral. A word like chairwoman at least makes them picture a woman.
    defence: Nobody says that wording is the only cause of sexism. It is one that we repeat all day, and the cheapest to remove.
    question: If he really includes everyone, would you be content for every law and contract to say she?
  - id: non-binary
    side: for
    label: including non-binary people
    claim: Neutral language respects people who do not identify as men or women.
    principle: mental-wellbeing/first
    paraphrases:
      - Using someone's pronouns is basic courtesy.
      - Being misgendered hurts trans and non-binary people.
      - Ladies and gentlemen doesn't cover everybody.
      - It makes people of every identity feel welcome.
    paths:
      - chain: gender-neutral language | - prevents | misgendering | - harms | mental health
        because: nobody has to guess an identity from a face or voice
        starts: topic
        ends: good
      - chain: gender-neutral language | + builds | a sense of belonging | + protects | mental health
        because: forms and greetings stop insisting on one of two boxes
        starts: topic
        ends: good
    impact: For some people every form and greeting is a choice between correcting a stranger and pretending to be someone else.
    rebuttals:
      - kind: shrink
        text: You can address a non-binary person as they ask without changing how everyone else is described. Courtesy to a few does not need a new default for all.
      - kind: turn
        text: Most people, including many trans people, want to be called a man or a woman. Neutral wording withholds the very recognition that they care about.
    defence: A neutral default is for when you do not know, and anyone can still be called he or she. Without it, people have to come out just to be addressed properly.
    question: What do you lose when an announcement says everyone instead of ladies and gentlemen?
  - id: careers
    side: for
    label: job titles
    claim: Neutral job titles help people to picture themselves in any career.
    principle: representation/first
    paraphrases:
      - A girl who hears fireman thinks it's not for her.
      - Masculine wording in adverts puts women off applying.
      - Saying police officer shows that anyone can do it.
      - Boys avoid work that has a feminine name.
    paths:
      - chain: neutral job titles | + widen | career choices | + promote | equal opportunity
        because: children take a word like fireman at face value
        starts: topic
        ends: good
      - chain: neutral job titles | - weaken | ideas of women's work | - deter | men from caring jobs
        because: a boy can hardly hope to be a matron or a stewardess
        starts: topic
        ends: good
    impact: A child can rule out a whole profession before anyone has asked what they are good at.
    example: Firefighter and flight attendant have largely replaced fireman and stewardess in job adverts.
    rebuttals:
      - kind: deny
        text: Engineer, plumber and nurse are neutral words already, and those jobs are as lopsided as any. The title is not what steers people.
      - kind: shrink
        text: Most gendered job titles went years ago without much fuss. That small change is no argument for reworking pronouns and family words as well.
    defence: A neutral title does not remove every barrier, but a gendered one adds another. No fire service that wants women would go back to advertising for firemen.
    question: What does a five-year-old girl think the word policeman means?
  - id: accuracy
    side: for
    label: saying what we mean
    claim: Neutral wording is more accurate when a person's gender is unknown or irrelevant.
    paraphrases:
      - You shouldn't assume the doctor is a he.
      - Laws and contracts ought to say clearly that they cover everyone.
      - Singular they is simpler than writing he or she.
      - It avoids embarrassing wrong guesses in letters and emails.
    paths:
      - chain: gender-neutral language | - removes | false assumptions | + cause | misunderstandings
        because: the words claim only what the speaker actually knows
        starts: topic
        ends: bad
      - chain: gender-neutral language | + simplifies | official writing | + helps | ordinary readers
        because: one short word replaces he or she in every sentence
        starts: topic
        ends: good
    impact: Someone reading a rule or a contract should not have to wonder whether it means men or means people.
    example: British legislation is now normally drafted in gender-neutral terms.
    rebuttals:
      - kind: turn
        text: Neutral wording throws information away. Once they can mean one person or several, a reader has more to guess at than before.
      - kind: shrink
        text: Nobody really thinks that a law against theft spares women because it says he. You are curing a confusion that readers do not have.
    defence: You already means one person or several, and we manage. Where number matters a writer can repeat the noun, which is better than stating the wrong sex.
    question: Why call an unknown person he when you may well be wrong?
  - id: families
    side: for
    label: every kind of family
    claim: Neutral words like parent and partner include every kind of family.
    paraphrases:
      - School forms that ask for mother and father don't fit everyone.
      - Gay people shouldn't have to out themselves when asked about a wife.
      - Some kids have two dads or live with a guardian.
      - Addressing everything to mums shuts fathers out.
    paths:
      - chain: gender-neutral language | + recognises | diverse families | + nurture | children
        because: a form that says parent fits whoever fills it in
        starts: topic
        ends: good
      - chain: gender-neutral language | - prevents | awkward questions | + embarrass | children of same-sex parents
        because: a teacher no longer asks every child about mum and dad
        starts: topic
        ends: bad
    impact: A child with two mothers should not have to watch one of them cross out the word father on every school form.
    rebuttals:
      - kind: shrink
        text: A form can offer mother, father and guardian, and let people tick what fits. Including more families takes more words, with none removed.
      - kind: outweigh
        text: Mother and father are among the dearest words that people have. Turning everyone into parent one and parent two makes all families sound like paperwork.
    defence: Nobody stops being Mum at home because a letter says dear parent. The school simply stops guessing who will open it.
    question: Which family is left out by the word parent?
  - id: easy-change
    side: for
    label: how language changes
    claim: Language always changes, and neutral forms are easy to learn.
    principle: tradition/second
    paraphrases:
      - Singular they has been around since Shakespeare.
      - It costs nothing to swap a few words.
      - We got used to Ms and we'll get used to this.
      - English evolves to keep up with society.
    paths:
      - chain: everyday neutral wording | + builds | inclusive habits | - reduce | exclusion
        because: a new term stops sounding odd once it is often heard
        starts: topic
        ends: bad
      - chain: gender-neutral language | + builds on | familiar words | + make for | easy communication
        because: people already say they when talking about a stranger
        starts: topic
        ends: good
    impact: The awkwardness lasts a few months for the speaker. The next generation grows up with the fairer words and never notices them.
    example: Swedish took up the neutral pronoun hen, which is now in its standard dictionary.
    rebuttals:
      - kind: deny
        text: Natural change comes from speakers and needs no campaign. Forms pressed on them by style guides often fail, as Latinx has with most of the people it describes.
      - kind: shrink
        text: Neutral forms may be easy in English. In French, Spanish or Hebrew, gender runs through the whole grammar, and nearly every sentence must be rebuilt.
    defence: Ms was a campaign too, and was mocked as artificial. People propose words, the useful ones stick, and each language finds its own.
    question: When someone leaves their umbrella behind, what pronoun do you already use for them?
  - id: hiring
    side: for
    label: bias in hiring
    claim: Neutral wording reduces bias in hiring and promotion.
    principle: gender-equality/first
    paraphrases:
      - Job ads that say he put women off applying.
      - If the role is called chairman the panel pictures a man.
      - Inclusive workplaces attract more talent.
    paths:
      - chain: gender-neutral language | + attracts | a wide field of applicants | + improves | recruitment
        because: an advert no longer hints at who is expected to apply
        starts: topic
        ends: good
    impact: A woman who skips an advert never appears in any complaint. She loses the job, and the employer never learns what it missed.
    rebuttals:
      - kind: shrink
        text: Applicants look at the pay, the hours and the childcare. Changing a pronoun in the advert moves very few of them.
      - kind: deny
        text: A biased panel can see who has walked into the room. Neutral wording only gives the same decision cleaner paperwork.
    defence: Hiring is a chain of close calls, and a small nudge at each adds up. This is the one nudge that costs nothing to remove.
    question: If the wording makes no difference, would you advertise every post with she?
  - id: law
    side: for
    label: laws that cover everyone
    claim: Laws written in neutral language leave no doubt that they cover everyone.
    principle: gender-equality/first
    paraphrases:
      - He in a statute has been used to shut women out.
      - Constitutions shouldn't say all men.
      - Legal rights should be worded the same for everybody.
    paths:
      - chain: gender-neutral language | - closes | legal loopholes | - undermine | equal rights
        because: no judge can read a masculine word as meaning men alone
        starts: topic
        ends: good
    impact: A right that depends on a judge reading he generously can be lost to the next judge. Citizens should find themselves in the text.
    example: Britain's courts once read laws written with he as barring women from the legal profession.
    rebuttals:
      - kind: shrink
        text: The law already says that he includes she. No modern court denies a woman her rights over a pronoun.
      - kind: turn
        text: Rewriting old statutes in neutral terms opens new disputes. Laws on maternity or single-sex spaces become unclear about whom they protect.
    defence: That rule of interpretation existed while women were being turned away, and judges found a way round it. Saying what we mean is safer.
    question: If a law is meant for everyone, why should it say he?
  - id: privacy
    side: for
    label: keeping gender private
    claim: Neutral language lets people keep their gender and private life to themselves.
    paraphrases:
      - Why should a form need Miss or Mrs?
      - Saying partner means nobody has to out themselves.
      - Trans people shouldn't have to explain themselves to strangers.
    paths:
      - chain: gender-neutral language | + protects | personal privacy | - guards against | discrimination
        because: nobody must reveal a spouse's sex just to make small talk
        starts: topic
        ends: bad
    impact: If only gay people say partner, the word gives them away. It protects them once everybody uses it.
    rebuttals:
      - kind: turn
        text: The campaign for neutral language brought pronoun badges and introductions. Those make people declare in public what they may not be ready to say.
      - kind: shrink
        text: Anyone who wants privacy can already say partner or leave a title blank. The rest of us need not give up husband and wife.
    defence: A neutral default means that nobody needs to be asked at all. Those who want to say more are free to.
    question: Why does a landlord or a bank need to know your gender before it can write to you?
  - id: fathers
    side: for
    label: freeing men too
    claim: Neutral language frees men from stereotypes too.
    principle: gender-equality/first
    paraphrases:
      - Mother and baby groups shut dads out.
      - Why do we say male nurse?
      - Talking about parental leave tells fathers it's their job as well.
    paths:
      - chain: gender-neutral language | + encourages | shared parenting | + advances | gender equality
        because: a letter addressed to parents speaks to the father as well
        starts: topic
        ends: good
    impact: When every leaflet speaks to mum, the school rings her first and the father stays a helper. Both of them lose by it.
    rebuttals:
      - kind: deny
        text: Fathers stay at work because their leave is short and badly paid. Renaming it changes none of that.
      - kind: turn
        text: Write parent and most people still read mother. If you want fathers to turn up, you have to say fathers.
    defence: Paid leave goes unused where men feel that it is not meant for them. The name on the scheme is the first thing that tells them.
    question: Why would a father walk into a room marked mothers and toddlers?
  - id: compelled-speech
    side: against
    label: policing speech
    claim: Adopting neutral language leads to people being policed for ordinary speech.
    principle: offensive-speech/first
    paraphrases:
      - Nobody should be forced to use certain pronouns.
      - It's political correctness and an attack on free speech.
      - You could be disciplined at work for an innocent slip.
      - It makes me voice a view of gender that I don't hold.
    paths:
      - chain: gender-neutral language rules | + encourage | self-censorship | - stifles | free speech
        because: an everyday word can become grounds for a complaint
        starts: topic
        ends: good
      - chain: gender-neutral language rules | + trigger | workplace complaints | - poison | trust between colleagues
        because: a slip of the tongue can be reported as harassment
        starts: topic
        ends: good
    impact: People who mean no harm learn to fear their own sentences, and those who disagree about gender must speak as if they did not.
    rebuttals:
      - kind: deny
        text: Adopting neutral wording means changing forms, style guides and habits. Nobody was jailed when we moved to firefighter, and a convention needs no penalty.
      - kind: shrink
        text: Every workplace already has norms about how to address people. Saying chair or they commits you to no theory, and an honest slip needs only a correction.
    defence: Guidance from the person who pays you is never just a suggestion. Once one wording is officially respectful, the other is officially an offence.
    question: What should happen to an employee who politely declines to use the new terms?
  - id: erasing-women
    side: against
    label: naming women
    claim: Neutral terms erase women where their sex matters most.
    principle: gender-equality/second
    paraphrases:
      - Calling mothers birthing people is dehumanising.
      - You can't fight sexism if you can't say the word woman.
      - Health advice has to name who it is for.
      - Biological sex is real and our words should reflect it.
    paths:
      - chain: gender-neutral language | - blurs | women's health messages | + protect | public health
        because: not every patient knows that she has a cervix
        starts: topic
        ends: good
      - chain: gender-neutral language | - obscures | patterns of sex discrimination | + guide | equality law
        because: a report about people cannot show that the victims were women
        starts: topic
        ends: good
    impact: A woman who does not see herself in a screening leaflet may not book the test, and a harm that is never named as hers is harder to campaign against.
    rebuttals:
      - kind: shrink
        text: Neutral language is for the cases where sex is irrelevant. A leaflet can say women and anyone else who is pregnant, and lose nobody.
      - kind: turn
        text: The wording that has erased women for centuries is he, man and mankind. Neutral terms were a feminist demand for just that reason.
    defence: In practice the change has not stopped where sex is irrelevant. It has reached maternity wards and cancer leaflets, where the plain word matters most.
    question: Who is better informed when a leaflet says people with a cervix instead of women?
  - id: clarity
    side: against
    label: clumsy and confusing wording
    claim: Gender-neutral wording makes language clumsy and harder to understand.
    paraphrases:
      - You can't tell whether they means one person or several.
      - All these new pronouns are confusing.
      - It's bad grammar and sounds unnatural.
      - Learners and dyslexic readers struggle with the invented forms.
    paths:
      - chain: gender-neutral language | + creates | ambiguity | - hinders | clear communication
        because: one pronoun has to serve for both individuals and groups
        starts: topic
        ends: good
      - chain: gender-neutral language | + spreads | jargon | - hinders | people with limited English
        because: a long phrase replaces a word that everybody knows
        starts: topic
        ends: good
    impact: Fluent graduates will cope. The cost falls on weak readers and newcomers, who most need official language to be plain.
    rebuttals:
      - kind: deny
        text: Most neutral wording passes unnoticed. Chair is shorter than chairman, and people say they for an unknown caller without confusing anyone.
      - kind: outweigh
        text: Now and then a sentence will need rephrasing, as it does when two men are both he. That is a small effort to stop excluding people.
    defence: They works for an unknown someone. Use it for a named person in a story that also has a group, and the reader has to stop and start again.
    question: If I say that Sam met the lawyers and they were angry, who was angry?
  - id: heritage
    side: against
    label: our inherited language
    claim: Institutions should not re-engineer a language that belongs to its speakers.
    principle: tradition/first
    paraphrases:
      - Words should evolve naturally instead of being dictated from above.
      - Gender is built into French, Spanish and German.
      - It destroys our literary and cultural heritage.
      - A small elite is imposing its jargon on everybody else.
    paths:
      - chain: gender-neutral language reform | - displaces | inherited speech | + carries | cultural heritage
        because: familiar grammar and phrases are marked as mistakes
        starts: topic
        ends: good
      - chain: gender-neutral language reform | + encourages | rewriting of old texts | - damages | literature
        because: hymns and classics start to look like errors needing correction
        starts: topic
        ends: good
    impact: People are told that the speech of their parents, their prayers and their poets is faulty, by committees that they never chose.
    example: The French Academy and the Royal Spanish Academy have both opposed new inclusive forms.
    rebuttals:
      - kind: turn
        text: The generic he was itself pressed on English by grammarians, against the they that people really used. Neutral wording gives speakers their own habit back.
      - kind: shrink
        text: Changing today's forms and adverts rewrites no poem. We stopped saying thou, and we still read Shakespeare.
    defence: Thou faded because people stopped wanting it. If speakers wanted the neutral forms, nobody would need to issue guidance.
    question: Who gave any committee the authority to correct the speech of a whole people?
  - id: distraction
    side: against
    label: words instead of action
    claim: Changing words distracts from the real causes of gender inequality.
    paraphrases:
      - New pronouns won't close the pay gap.
      - It's just virtue signalling.
      - We have bigger problems, like domestic violence and childcare.
      - Companies rewrite the style guide and change nothing else.
    paths:
      - chain: gender-neutral language campaigns | + encourage | token gestures | - crowd out | real reform
        because: editing a handbook is cheaper than raising women's pay
        starts: topic
        ends: good
      - chain: gender-neutral language campaigns | - use up | political goodwill | + wins | real reform
        because: every row over a word takes a week of public attention
        starts: topic
        ends: good
    impact: A woman who is underpaid or unsafe is no better off, and her employer now has something to point to.
    rebuttals:
      - kind: deny
        text: Saying chair takes no money from childcare. The people who pressed for fair wording are the same ones who pressed for equal pay.
      - kind: turn
        text: Assumptions about who is a leader and who is a carer are a real cause of inequality. Everyday words are where children pick them up.
    defence: Words are cheap, but public attention is scarce. Every week spent on a row over pronouns is a week in which nobody discusses nurseries.
    question: Whose wages went up when the chairman became the chair?
  - id: backlash
    side: against
    label: alienating the public
    claim: Pushing neutral language turns ordinary people against the cause of equality.
    principle: backlash/second
    paraphrases:
      - It just feeds the culture war.
      - People resent being lectured about how they talk.
      - Most of the public finds these terms ridiculous.
      - It hands populists an easy way to attack trans people.
    paths:
      - chain: gender-neutral language campaigns | + provoke | a backlash | - erodes | support for equality
        because: well-meaning people hear that their normal speech is bigoted
        starts: topic
        ends: good
      - chain: gender-neutral language campaigns | + feed | culture wars | - endanger | transgender people
        because: one clumsy style guide can fill the headlines for days
        starts: topic
        ends: good
    impact: The anger lands on the minorities who were meant to benefit, and it costs them allies on housing, health and safety.
    example: Bavaria responded to the spread of inclusive spellings by banning them in schools and public offices.
    rebuttals:
      - kind: shrink
        text: Ms and firefighter were ridiculed too. The irritation passed within a generation, and the words stayed.
      - kind: deny
        text: People who campaign against neutral words mostly opposed the rights behind them already. Drop the words and they will find another grievance.
    defence: Committed opponents are not the loss that worries me. It is the many who support fair treatment, and leave when it comes with a vocabulary test.
    question: Have you ever won someone over by correcting their pronouns in public?
  - id: grammar
    side: against
    label: languages built on gender
    claim: Neutral forms do not work in languages whose grammar is built on gender.
    principle: tradition/first
    paraphrases:
      - In Spanish or French every noun and adjective changes.
      - Most Latinos don't use Latinx.
      - It's English speakers imposing their politics on other cultures.
    paths:
      - chain: gender-neutral language reform | + imposes | unpronounceable endings | - disrupt | everyday speech
        because: articles and adjectives must all change to match each noun
        starts: topic
        ends: good
    impact: English gets away with a few new words. A French or Arabic speaker is asked to rebuild nearly every sentence.
    example: The French Academy has rejected inclusive spelling as a threat to the language.
    rebuttals:
      - kind: deny
        text: Speakers of gendered languages are making their own neutral forms, as young Argentinians have with their endings. Nobody in England designed those.
      - kind: shrink
        text: Every language has words like people, staff and citizens. Choosing them goes a long way without touching the grammar.
    defence: The new endings have stayed among students and activists. In those languages even the word for person has a gender, so the job can never be finished.
    question: How do you say a word aloud when it has a dot or a star in the middle?
  - id: class-code
    side: against
    label: a code for graduates
    claim: Neutral language becomes an elite code that shuts ordinary people out.
    paraphrases:
      - It's academic jargon from university campuses.
      - Older people and immigrants can't keep up with the terms.
      - You get judged for not knowing this year's words.
    paths:
      - chain: gender-neutral language rules | + create | a test of etiquette | + deepens | class divisions
        because: the approved terms are learned at university and keep changing
        starts: topic
        ends: bad
    impact: The applicant who says ladies and means it kindly is marked down by one who knows the code. That is exclusion in the name of inclusion.
    rebuttals:
      - kind: deny
        text: Words like they, partner and firefighter are used in every pub and playground. Nobody needs a degree for them.
      - kind: turn
        text: Neutral wording is easier for a newcomer. One word for everybody saves guessing between Miss and Mrs, or actor and actress.
    defence: The easy words arrived without any policy. What a policy adds is the long list of terms that only the initiated get right.
    question: Who is likelier to break your rules, a graduate or a cleaner in her sixties?
  - id: cherished-words
    side: against
    label: words that people love
    claim: Neutral language takes away words that people cherish for themselves.
    paraphrases:
      - I'm a mother and not a birthing parent.
      - Most people like being called sir or madam.
      - Trans women fought to be called she and not they.
    paths:
      - chain: gender-neutral language | - displaces | cherished family names | + express | love and belonging
        because: one official term has to stand for both mother and father
        starts: topic
        ends: good
    impact: A woman who has waited years to be called a mother hears herself described as parent one. That hurts too, and it happens to far more people.
    rebuttals:
      - kind: deny
        text: Neutral wording is for people whom we do not know, or for mixed groups. Anyone who is a mother is still called one.
      - kind: outweigh
        text: A mother who is called a parent has been told something true. Someone given the wrong gender has been told something false, which is the greater slight.
    defence: Hospitals and schools speak to us almost always as members of a group. If the word goes from there, it has gone from public life.
    question: Why does respect for identity stop at those who want to be called mother?
  - id: conscience
    side: against
    label: a contested belief
    claim: Neutral language makes people voice a view of gender that they do not hold.
    principle: offensive-speech/first
    paraphrases:
      - It's ideology and not neutral at all.
      - There are two sexes and I won't pretend otherwise.
      - It goes against many people's religion.
    paths:
      - chain: gender-neutral language rules | - override | freedom of conscience | + sustains | a tolerant society
        because: staff must speak as though a disputed question were settled
        starts: topic
        ends: good
    impact: People disagree deeply about sex and gender. A public body that picks one side's vocabulary tells the rest that it is no longer theirs.
    rebuttals:
      - kind: deny
        text: Saying chair or they makes no claim about biology. Neutral words leave the question of gender open, which is why both sides can use them.
      - kind: outweigh
        text: We call a priest Father without sharing his faith. Courtesy at work asks nobody to give up a belief.
    defence: Nobody is disciplined for declining to say Father. If the words carried no belief, refusing them would not be treated as heresy.
    question: What happens to the teacher who politely declines to use your words?
  - id: no-compulsion
    side: for
    answer_only: true
    label: a default without penalties
    claim: Adopting neutral language need not mean punishing anybody.
    paraphrases:
      - I'm only talking about official documents and schools.
      - Nobody goes to jail for a slip.
      - It's encouraged and not forced.
    rebuttals:
      - text: Once neutral wording is official, the old wording is unprofessional, and staff know what that means for them. People need not fear prison to be afraid of speaking.
  - id: singular-they
    side: for
    answer_only: true
    label: the history of they
    claim: Singular they has been good English for centuries.
    paraphrases:
      - Shakespeare and Jane Austen used it.
      - You already say someone left their umbrella.
      - It's in the dictionary so it's not bad grammar.
    rebuttals:
      - text: The old they stands for someone unknown, and nobody objects to it. Using it for a named person is new, and leaves the listener wondering how many people are meant.
  - id: sweden
    side: for
    answer_only: true
    label: the Swedish example
    claim: Other countries have adopted neutral language without trouble.
    paraphrases:
      - Sweden added the pronoun hen.
      - Canada changed its national anthem.
      - Britain already drafts its laws in neutral terms.
    rebuttals:
      - text: Those were small changes in places where opinion had already moved, so the words followed the attitudes. Where officials ran ahead, as in France and Germany, the result has been rows and bans.
  - id: do-both
    side: for
    answer_only: true
    label: words and deeds together
    claim: We can change our language and tackle bigger inequalities as well.
    paraphrases:
      - It's not either pronouns or the pay gap.
      - We can walk and chew gum.
      - The same people campaign for both.
    rebuttals:
      - text: An employer wants credit for equality at the lowest price. Offer it a choice between a new style guide and a pay review, and it will do the first and call the matter closed.
  - id: courtesy
    side: for
    answer_only: true
    label: simple good manners
    claim: Using neutral language is basic politeness that costs nothing.
    paraphrases:
      - It's like getting someone's name right.
      - Why not just be kind?
      - A tiny effort for you means a lot to someone else.
    rebuttals:
      - text: I will gladly be polite to the person in front of me. Rewording everything for everyone is a different demand, and it does cost those who lose the words that they prefer.
  - id: additive
    side: for
    answer_only: true
    label: keeping the word women
    claim: Inclusive wording can keep the word women where it matters.
    paraphrases:
      - Just say women and other pregnant people.
      - Nobody is banning the word mother.
      - Doctors can still talk about sex when it's relevant.
    rebuttals:
      - text: That is the promise, yet health bodies have printed leaflets with the word women taken out altogether. Once neutral is the default, someone has to fight for each exception.
  - id: backlash-fades
    side: for
    answer_only: true
    label: resistance that fades
    claim: Resistance to neutral words fades once people get used to them.
    paraphrases:
      - They mocked Ms as well.
      - Nobody misses stewardess or policeman now.
      - Every civil rights change had a backlash.
    rebuttals:
      - text: Ms and firefighter won because people found them useful and chose them. Many other coinages were pushed just as hard and died, leaving only the resentment.
  - id: shapes-thought
    side: for
    answer_only: true
    label: how words shape thought
    claim: The words that we use shape how we think about gender.
    paraphrases:
      - Language creates reality.
      - Ask kids to draw a fireman and they draw a man.
      - People can't solve the surgeon riddle.
    rebuttals:
      - text: Surgeon and engineer are neutral already, and people still picture a man. The picture comes from who does the job, so it changes when the workforce does.
  - id: minority-counts
    side: for
    answer_only: true
    label: a minority that counts
    claim: A group's small size is no reason to leave it out of our language.
    paraphrases:
      - We build ramps though few people use wheelchairs.
      - Non-binary and intersex people exist.
      - Rights aren't a popularity contest.
    rebuttals:
      - text: A ramp is added beside the steps and takes nothing from anyone. The equivalent is addressing each person as they ask, while everyone else keeps the ordinary words.
  - id: other-cultures
    side: for
    answer_only: true
    label: older neutral traditions
    claim: Many cultures have always had neutral words or more than two genders.
    paraphrases:
      - Finnish has one pronoun for everyone.
      - Think of hijra and two-spirit people.
      - It's not some new Western fad.
    rebuttals:
      - text: Those ways of speaking grew up among the people who use them, and no committee installed them. That is a reason to let each language go its own way, including ours.
  - id: reverse-it
    side: for
    answer_only: true
    label: the test of reversal
    claim: Men would never accept feminine words as the default.
    paraphrases:
      - Try calling a mixed group ladies.
      - Would you be happy being part of womankind?
      - If he includes everyone why can't she?
    rebuttals:
      - text: Words mean what their users understand by them, and nobody hears mankind as leaving women out. Swapping them sounds odd because it is unfamiliar, which proves no insult.
  - id: wellbeing
    side: for
    answer_only: true
    label: young people's wellbeing
    claim: The right words can protect vulnerable young people from despair.
    paraphrases:
      - Trans teens are less depressed when their pronouns are respected.
      - Being misgendered every day wears you down.
      - This is about preventing suicide.
    rebuttals:
      - text: What helps a young person is acceptance from those around her, and the words are a sign of it. A formula recited on instruction gives her the sign without the acceptance.
  - id: genderless-tongues
    side: against
    answer_only: true
    label: languages without gender
    claim: Countries with genderless languages are no more equal.
    paraphrases:
      - Persian has no he or she and look at Iran.
      - Turkish is neutral and still has sexism.
      - Iceland is very equal with a gendered language.
    rebuttals:
      - text: Nobody claims that a pronoun can outweigh a country's laws and religion. The fair test is within one society, and there neutral wording makes people likelier to think of women.
  - id: tiny-minority
    side: against
    answer_only: true
    label: changing for a few
    claim: Everyone should not have to change their speech for a tiny minority.
    paraphrases:
      - Almost everybody is a man or a woman.
      - Non-binary people are under one percent.
      - Most of the public doesn't want this.
    rebuttals:
      - text: Words like chairman and mankind pass over half the population, which is no tiny minority. And a neutral word still fits everyone else, so the majority gives up very little.
  - id: generic-he
    side: against
    answer_only: true
    label: what mankind means
    claim: Words like mankind already include everybody.
    paraphrases:
      - Man originally just meant human.
      - Nobody is offended by hey guys.
      - It's the intent that matters and people are too sensitive.
    rebuttals:
      - text: Whatever the speaker intends, listeners who hear man mostly picture one. If you mean everybody, there is a word that says so and takes no longer.
  - id: let-it-evolve
    side: against
    answer_only: true
    label: natural change
    claim: Language should be left to change by itself.
    paraphrases:
      - If the words are useful people will pick them up.
      - You can't engineer speech from the top down.
      - This is Orwell's Newspeak.
    rebuttals:
      - text: Language changes because people and institutions choose their words, and I am arguing for a choice. The masculine he was itself pushed by grammarians and written into law.
  - id: neopronouns
    side: against
    answer_only: true
    label: endless new pronouns
    claim: Neutral language leads to an endless list of invented terms.
    paraphrases:
      - Ze, xe, zir, who can remember them all?
      - There are seventy genders now.
      - What's next, renaming manholes and history?
    rebuttals:
      - text: A neutral default means fewer words to remember, since they and person fit everyone. I need none of the exotic coinages to say firefighter.
  - id: cost
    side: against
    answer_only: true
    label: the cost of rewriting
    claim: Switching to neutral language would waste public money.
    paraphrases:
      - Every form, law and textbook has to be redone.
      - Think of all the staff training.
      - Spend it on nurses instead.
    rebuttals:
      - text: Forms and textbooks are revised all the time, and the wording can change when they are. One letter for everybody is cheaper than a version for each sex.
  - id: children
    side: against
    answer_only: true
    label: confusing children
    claim: Neutral language confuses children.
    paraphrases:
      - Teachers should be able to say boys and girls.
      - Kids are too young for gender ideology.
      - Parents should decide and not schools.
    rebuttals:
      - text: No child is confused by good morning, everyone. Children learn whatever words they hear, and Finnish ones grow up with a single pronoun and know perfectly well who they are.
  - id: on-request
    side: against
    answer_only: true
    label: respect on request
    claim: We can respect individuals without changing the language for everyone.
    paraphrases:
      - I'll use your pronouns if you ask me.
      - Just add an other box to the form.
      - Deal with it case by case.
    rebuttals:
      - text: Then the person who differs must speak up to every stranger, every day. And a law, an advert or an announcement cannot ask first, so it needs words that fit anyone.
  - id: name-the-women
    side: against
    answer_only: true
    label: making women visible
    claim: Feminine words show women's achievements better than neutral ones.
    paraphrases:
      - I'm proud to be called an actress.
      - French feminists fought for female job titles.
      - Merge the award categories and men will win them all.
    rebuttals:
      - text: Anyone may keep a title that she likes, and prizes for women can stay. Yet few women want to be a poetess or a lady doctor, because the special word has usually meant the lesser one.
  - id: punished-cases
    side: against
    answer_only: true
    label: people already punished
    claim: People have already been punished for refusing approved language.
    paraphrases:
      - Teachers have been sacked over pronouns.
      - Look at Canada's Bill C-16 and Jordan Peterson.
      - Students get marked down for writing mankind.
    rebuttals:
      - text: The serious disputes concern repeated treatment of a particular person, and courts have often sided with the speaker. A harsh penalty is a reason to drop the penalty, and the wording can stay.
  - id: medical
    side: against
    answer_only: true
    label: sex in medicine
    claim: Medicine needs plain words for men and women.
    paraphrases:
      - Chestfeeding and people who menstruate are dehumanising.
      - Doctors have to know your biological sex.
      - Women will miss cancer screening.
    rebuttals:
      - text: Neutral language is for occasions when sex is irrelevant, and in a clinic it often matters. A leaflet can say women and add a few words for the other patients who need the same test.
  - id: virtue-signal
    side: against
    answer_only: true
    label: empty signalling
    claim: Neutral wording lets people look virtuous without changing their views.
    paraphrases:
      - A sexist who says chairperson is still a sexist.
      - It's just woke virtue signalling.
      - Companies put pronouns in emails and underpay women.
    rebuttals:
      - text: I do not expect a word to convert a sexist. It is for the girl who is listening, and who is still forming her idea of who can chair the meeting.
