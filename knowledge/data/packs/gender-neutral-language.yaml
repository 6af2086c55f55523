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
    impact: The awkwardness lasts a few months for the speaker. The next generation grows up with the fairer words and never notices them.
    example: Swedish took up the neutral pronoun hen, which is now in its standard dictionary.
    rebuttals:
      - kind: deny
        text: Natural change comes from speakers and needs no campaign. Forms pressed on them by style guides often fail, as Latinx has with most of the people it describes.
      - kind: shrink
        text: Neutral forms may be easy in English. In French, Spanish or Hebrew, gender runs through the whole grammar, and nearly every sentence must be rebuilt.
    defence: Ms was a campaign too, and was mocked as artificial. People propose words, the useful ones stick, and each language finds its own.
    question: When someone leaves their umbrella behind, what pronoun do you already use for them?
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
    impact: The anger lands on the minorities who were meant to benefit, and it costs them allies on housing, health and safety.
    example: Bavaria responded to the spread of inclusive spellings by banning them in schools and public offices.
    rebuttals:
      - kind: shrink
        text: Ms and firefighter were ridiculed too. The irritation passed within a generation, and the words stayed.
      - kind: deny
        text: People who campaign against neutral words mostly opposed the rights behind them already. Drop the words and they will find another grievance.
    defence: Committed opponents are not the loss that worries me. It is the many who support fair treatment, and leave when it comes with a vocabulary test.
    question: Have you ever won someone over by correcting their pronouns in public?
