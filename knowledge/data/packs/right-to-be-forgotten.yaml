format: 1
id: right-to-be-forgotten
motion: We should introduce a right to be forgotten
topic_side: for
same: [We support the right to be forgotten, We should recognise a right to be forgotten, People should have a right to be forgotten online, We should introduce a right to be forgotten on the internet, The right to be forgotten should be a legal right, We should introduce a right to erasure, We should let people remove their past from search results, Search engines should delete outdated personal information on request, The right to be forgotten does more good than harm, The right to be forgotten should be a human right]
opposite: [We oppose the right to be forgotten, We should abolish the right to be forgotten, We regret the right to be forgotten, The right to be forgotten does more harm than good]
author: model-written
points:
  - id: second-chance
    side: for
    label: a fresh start
    claim: People cannot rebuild their lives while every search brings up an old mistake.
    principle: retribution/second
    paraphrases:
      - Everyone deserves a second chance.
      - Employers google you and bin your application over something from years ago.
      - Ex-offenders who have served their time should be able to move on.
      - The internet turns one bad day into a life sentence.
    paths:
      - chain: delisting old stories | + improves | job prospects | + support | rehabilitation
        because: employers search a name before they offer an interview
        starts: motion
        ends: good
      - chain: delisting old stories | + opens up | rented housing | - prevents | reoffending
        because: landlords no longer find a spent conviction under an applicant's name
        starts: motion
        ends: bad
    impact: Someone who has paid for a mistake goes on paying at every interview and every flat viewing. We ask people to reform and then make it pointless.
    rebuttals:
      - kind: shrink
        text: We can forbid employers to hold an old, minor offence against someone. That gives a fresh start without hiding true reports from everybody.
      - kind: outweigh
        text: A second chance is something that other people give you, knowing the facts. Your wish to move on does not outrank their right to decide whom to trust.
    defence: An employer who has seen the headline never says that it was the reason. You cannot enforce a rule against what he silently knows.
    question: How many years should a shoplifting charge remain the first thing anyone learns about you?
  - id: control
    side: for
    label: control of personal data
    claim: People have a right to control what companies keep and show about them.
    principle: right-to-privacy/first
    paraphrases:
      - My data belongs to me and not to Google.
      - Privacy is a basic human right.
      - If I gave consent I should be able to take it back.
      - Tech firms shouldn't profit from my private life for ever.
    paths:
      - chain: a right to erasure | - limits | corporate power | - threatens | personal freedom
        because: a customer who leaves can take her whole file with her
        starts: motion
        ends: good
    impact: A divorce, an illness and an old address can be gathered into one file for any stranger to read. The person it describes is the only one with no say.
    rebuttals:
      - kind: deny
        text: A fact does not belong to you because it is about you. Your past is also the past of the people you dealt with, and they may tell it.
      - kind: shrink
        text: Private details such as medical records are already protected by confidentiality law. What a right to be forgotten adds is control over things that were lawfully public.
    defence: Scattered facts used to fade. A company that gathers them under your name and sells adverts beside them has made something new, and should answer to you for it.
    question: Why should a search company have more say over your name than you do?
  - id: childhood
    side: for
    label: growing up online
    claim: Adults should not be bound by what was posted when they were children.
    principle: adolescent-rights/first
    paraphrases:
      - Teenagers post stupid things without understanding the consequences.
      - Kids never agreed to the photos that their parents shared.
      - Earlier generations got to leave their youth behind.
      - Something you wrote at thirteen shouldn't follow you at thirty.
    paths:
      - chain: erasing childhood posts | - prevents | lasting stigma | - limits | life chances
        because: strangers can no longer dig up what a schoolchild once said
        starts: motion
        ends: good
      - chain: erasing childhood posts | - removes | embarrassing family photos | + invite | bullying
        because: a teenager can take down what her parents once shared
        starts: motion
        ends: bad
    impact: Growing up means trying things and getting them wrong. A whole generation now has to do that on a permanent record.
    rebuttals:
      - kind: shrink
        text: Childhood posts call for a narrow rule about minors. They do not justify a right that lets a grown businessman hide his bankruptcy.
      - kind: deny
        text: People can already delete their old accounts, and when everyone has an embarrassing youth online, employers stop caring about it.
    defence: You can delete your own account, but not the copies, or what your parents and classmates posted. And people do not stop changing on their eighteenth birthday.
    question: Would you want to be introduced to every stranger by something you said at fourteen?
  - id: victims
    side: for
    label: protecting victims
    claim: Victims of abuse need a way to get harmful material about them taken down.
    principle: the-vulnerable/first
    paraphrases:
      - Revenge porn stays online for ever.
      - Stalkers can find your address with a single search.
      - A crime victim shouldn't be known only for what was done to her.
      - People who were doxxed or bullied have to beg platforms for help.
    paths:
      - chain: removing personal details | - hinders | harassment | - damages | mental health
        because: abusers rely on a name search to find and shame their targets
        starts: motion
        ends: good
      - chain: removing personal details | - prevents | stalking | + leads to | violence
        because: a former partner can no longer look up a new address
        starts: motion
        ends: bad
    impact: As long as the material comes up, each new colleague or neighbour may find it. The abuser acted once, and the search engine repeats it daily.
    rebuttals:
      - kind: shrink
        text: Intimate images and stalking can be dealt with by specific criminal laws, and the big search engines already remove such material. No general right to erase is needed.
      - kind: turn
        text: Abusers can ask to be forgotten too. The same form that hides a victim's details can hide her warning about him.
    defence: Much of what haunts victims is perfectly lawful, like an address or an old report of the attack. For that they depend on a company's goodwill, and they should have a right.
    question: What public good is served when a search for a woman's name brings up her assault?
  - id: misleading
    side: for
    label: misleading search results
    claim: Outdated search results give a false picture of who someone is.
    principle: truth/first
    paraphrases:
      - The arrest makes headlines but the acquittal never does.
      - Innocent people stay linked to accusations that were dropped.
      - Algorithms rank scandal above accuracy.
      - Old and irrelevant information wrecks reputations unfairly.
    paths:
      - chain: delisting outdated reports | - dispels | false suspicion | - ruins | reputations
        because: an arrest draws far more clicks than a dropped charge
        starts: motion
        ends: good
      - chain: delisting outdated reports | + encourages | fair hiring | + rewards | present ability
        because: recruiters stop seeing a decade-old headline above everything else
        starts: motion
        ends: good
    impact: A person cleared by the courts stays guilty on the first page of results. Libel law is no help, because the report was true on the day.
    rebuttals:
      - kind: shrink
        text: An outdated story can be updated, with the outcome shown at the top. That corrects the picture without hiding any of it.
      - kind: turn
        text: Results pruned by their own subject are more misleading still. You see a spotless record and cannot tell what was cut.
    defence: A recruiter with a pile of applications sees the headline and moves on. A note saying that you were cleared still introduces you as a suspect.
    question: Why should someone who was never charged be listed beside the crime for life?
  - id: breaches
    side: for
    label: hoarded data
    claim: Letting people erase their data leaves less for criminals to steal.
    paraphrases:
      - Information that has been deleted can't be hacked.
      - Companies keep your details years after you close the account.
      - Old records end up in leaks and get used for identity theft.
      - Data brokers sell our histories on to scammers.
    paths:
      - chain: erasing old records | - limits | data leaks | + enable | identity theft
        because: hackers cannot take what a company no longer holds
        starts: motion
        ends: bad
      - chain: erasing old records | - removes | material for blackmail | + enables | extortion
        because: a closed dating account no longer sits on a server
        starts: motion
        ends: bad
    impact: A firm keeps your details because storage costs it almost nothing. When they leak, you are the one who is defrauded or blackmailed.
    example: The Ashley Madison hack exposed details of customers who had paid the site to delete them.
    rebuttals:
      - kind: shrink
        text: Few people will write to every firm that holds their data, and banks and hospitals must keep theirs anyway. The richest targets for thieves stay just as full.
      - kind: deny
        text: Stolen data is a failure of security. Encryption and limits on what firms collect protect everyone, without giving anyone a power to erase the public record.
    defence: Even careful firms get hacked. And a company that must be able to delete your data on request has to keep track of it, which makes it hoard less for everyone.
    question: Why should a shop you used once keep your details after you ask it to stop?
  - id: free-to-speak
    side: for
    label: freedom to experiment
    claim: People speak more freely when their words will not follow them for ever.
    principle: right-to-privacy/first
    paraphrases:
      - A permanent record makes everyone self-censor.
      - You should be able to change your mind without old tweets haunting you.
      - Nobody dares take a risk when the internet never forgets.
    paths:
      - chain: erasing old posts | - reduces | self-censorship | - stifles | open debate
        because: a half-formed opinion no longer has to be defended for life
        starts: motion
        ends: good
    impact: People work out what they think by saying things that turn out wrong. If each attempt is filed for ever, only the bland and the shameless will speak.
    rebuttals:
      - kind: deny
        text: You can already delete your own posts. What this right adds is the power to delete what other people have said about you.
      - kind: turn
        text: Words that can be wiped later are cheap to throw. Knowing that a remark will last is one of the few restraints on cruelty online.
    defence: Deleting my post does nothing about the screenshot that ranks first under my name. The fear of that is what keeps thoughtful people quiet.
    question: Would you have said anything at twenty if you knew that every future employer would read it?
  - id: data-brokers
    side: for
    label: the trade in profiles
    claim: A right to erasure would curb firms that secretly profile and sell us.
    principle: right-to-privacy/first
    paraphrases:
      - Data brokers have files on everyone.
      - Companies make money from information I never agreed to give.
      - Old data decides your loans and insurance without you knowing.
    paths:
      - chain: erasing personal records | - curbs | secret profiling | - restricts | access to credit
        because: brokers must give up the files that they sell to lenders
        starts: motion
        ends: good
    impact: You can be refused a flat because of a file that you have never seen, held by a firm that you have never heard of.
    rebuttals:
      - kind: shrink
        text: Nobody can send requests to hundreds of brokers whose names they do not know. Restrict the collecting, and leave search results alone.
      - kind: turn
        text: If bad risks can wipe their files, a clean file means nothing. Lenders will charge everybody more, or guess from the postcode.
    defence: One request can be made to bind every registered broker. Proper credit files already drop old debts after some years, and lending carries on.
    question: Why should a company that I never dealt with be allowed to keep and sell my life story?
  - id: shaming
    side: for
    label: endless public shaming
    claim: One viral moment should not bring a lifetime of punishment.
    principle: retribution/second
    paraphrases:
      - People get cancelled for a single bad joke.
      - A stranger films your worst day and it's there for good.
      - Online mobs hand out life sentences with no trial.
    paths:
      - chain: delisting old stories | - ends | repeated shaming | - damages | mental health
        because: new acquaintances stop stumbling on the same humiliating clip
        starts: motion
        ends: good
    impact: A court fits the penalty to the offence and sets a day when it ends. A search engine gives a rude remark longer than a judge gives a robbery.
    rebuttals:
      - kind: shrink
        text: The crowd moves on within days, and most people judge an old clip for what it is. The rare story that lasts is too widely copied to delist.
      - kind: outweigh
        text: Some viral clips show real bullying or racism, and the victim posted them. She has a right to go on telling what happened to her.
    defence: The crowd moves on, but the search result waits for each new employer and each first date. The clip can stay online without being the answer to a name.
    question: How many years should a person pay for thirty bad seconds?
  - id: only-rich
    side: for
    label: a clean slate for everyone
    claim: Without a legal right, only the rich can clean up their search results.
    principle: the-vulnerable/first
    paraphrases:
      - Wealthy people hire reputation firms already.
      - Mugshot sites charge you to take your photo down.
      - Ordinary people can't afford lawyers to get things removed.
    paths:
      - chain: mandatory delisting | - undercuts | removal fees | - exploit | poor families
        because: anyone can have a link dropped by filling in a free form
        starts: motion
        ends: good
    impact: An executive pays to have his past pushed out of sight. A shop worker with the same past cannot, and she needs the next job more.
    example: American websites have published arrest photographs and then charged people to remove them.
    rebuttals:
      - kind: turn
        text: A legal right gives reputation firms a new weapon to sell. The client with a lawyer will win his appeal, and the shop worker will get a standard refusal.
      - kind: deny
        text: Charging to remove a mugshot can be outlawed as the extortion that it is. That needs no general power to hide true reports.
    defence: The rich already have every tool that they need. A free form and a regulator add little for them and everything for the rest.
    question: Why should a fresh start be something that you have to buy?
  - id: censorship
    side: against
    label: censoring the truth
    claim: A right to be forgotten censors true and lawfully published information.
    paraphrases:
      - It is an attack on free speech and the press.
      - Nobody should be able to suppress accurate reporting.
      - An article that nobody can find might as well be banned.
      - Your right to forget is my duty to keep quiet.
    paths:
      - chain: delisting true stories | - undermines | press freedom | + sustains | an informed public
        because: readers reach most old articles through a search engine
        starts: motion
        ends: good
      - chain: delisting true stories | - discourages | local court reporting | + sustains | open justice
        because: editors see little point in stories that will be hidden
        starts: motion
        ends: good
    impact: Truth has been a publisher's firmest defence. Once embarrassment can defeat it, every reporter's work lasts only as long as its subject allows.
    example: The BBC began publishing lists of its own articles that Google had removed from name searches in Europe.
    rebuttals:
      - kind: shrink
        text: A delisted article stays online, and a search for its subject still finds it. It only stops appearing under one private person's name.
      - kind: outweigh
        text: We already restrict true information, such as medical files and the names of child offenders. Stale gossip is worth less than someone's chance of a normal life.
    defence: The name is how people look. Leaving a book in the library while tearing out its catalogue card is still a way of stopping it being read.
    question: On what day does a true report become something that I may not find?
  - id: powerful
    side: against
    label: laundering reputations
    claim: Powerful people would use a right to be forgotten to bury their misconduct.
    principle: transparency/first
    paraphrases:
      - Corrupt politicians will scrub their scandals.
      - The rich will hire lawyers to clean up their search results.
      - Voters need to know a candidate's past.
      - Oligarchs will use it to hide from investigators.
    paths:
      - chain: delisting old scandals | - weakens | public scrutiny | - deters | corruption
        because: wealthy people can pay lawyers to chase every link
        starts: motion
        ends: bad
      - chain: delisting old scandals | - hides | candidates' records | + inform | voters' choices
        because: a disgraced official can tidy his past before a comeback
        starts: motion
        ends: good
    impact: Those with most to hide have most to spend on hiding it. Voters and investors end up reading the biography that they paid for.
    rebuttals:
      - kind: deny
        text: The right comes with a public interest test. A politician who asks to hide his misconduct is refused, and risks a fresh story about the attempt.
      - kind: turn
        text: The rich already bury bad results with lawyers and reputation firms. A free form gives ordinary people the only remedy they could ever afford.
    defence: A public interest test looks at who you are today. A man can clean his record as a private citizen and stand for office next year.
    question: How can anyone tell today whose past will matter to voters in ten years?
  - id: warnings
    side: against
    label: checking who to trust
    claim: People need to see someone's past before trusting them with money or safety.
    principle: right-to-privacy/second
    paraphrases:
      - Fraudsters and predators could wipe their records.
      - Patients have a right to know about a surgeon's botched operations.
      - I want to look up a date or a babysitter first.
      - Dodgy traders would erase the complaints and start again.
    paths:
      - chain: hiding past misconduct | + enables | repeat fraud | - destroys | life savings
        because: a name search is the only check most people can make
        starts: motion
        ends: good
      - chain: hiding past misconduct | + shields | abusive partners | - endanger | women
        because: a search before a first date comes back clean
        starts: motion
        ends: good
    impact: The risk does not vanish with the link. It passes to the next tenant, patient or partner, who has done nothing wrong.
    rebuttals:
      - kind: shrink
        text: Criminal record checks and professional registers remain in place. Anyone hiring a carer or choosing a surgeon has a better source than a search engine.
      - kind: deny
        text: Information that still warns of a real danger is still relevant, so it does not qualify for removal. A recent fraud or a serious assault stays up.
    defence: You cannot run an official check on a date or a landlord. And a pattern is made of old incidents, each of which looks irrelevant when judged alone.
    question: What do you tell the person who searched a swindler's name and found nothing?
  - id: history
    side: against
    label: the historical record
    claim: Letting people erase their past leaves holes in the historical record.
    principle: truth/second
    paraphrases:
      - It amounts to rewriting history.
      - Researchers depend on complete archives.
      - We can't know now what future historians will need.
      - Society's memory shouldn't be edited by the people in it.
    paths:
      - chain: erasing personal records | - depletes | public archives | + support | historical research
        because: everyone removes the parts that show them in a bad light
        starts: motion
        ends: good
      - chain: erasing personal records | + creates | a flattering record | - misleads | future historians
        because: only the stories that nobody objected to are left
        starts: motion
        ends: good
    impact: Those who come after us inherit a flattering account of our time, and cannot even see where the gaps are.
    rebuttals:
      - kind: deny
        text: Archives and research are exempted where this right exists. The historian can still read the newspaper, as historians did before search engines.
      - kind: outweigh
        text: We seal census returns for a lifetime, because living people matter more than a scholar's convenience. A private person's old troubles deserve the same patience.
    defence: European courts have already ordered a name removed from a newspaper's own online archive. And a sealed record is opened one day, which a deleted one never is.
    question: Would you trust a history in which everyone had been allowed to cut their own worst page?
  - id: private-judges
    side: against
    label: search engines as judges
    claim: A right to be forgotten makes tech companies the judges of what we may find.
    principle: market-power/first
    paraphrases:
      - Google shouldn't be deciding what is in the public interest.
      - Platforms will remove anything to avoid a fine.
      - Words like irrelevant are too vague to apply fairly.
      - The decisions are made in secret and the publisher gets no hearing.
    paths:
      - chain: mandatory delisting | + encourages | needless removals | - restrict | access to information
        because: refusing a request risks a fine while granting it costs nothing
        starts: motion
        ends: good
      - chain: mandatory delisting | + creates | secret rulings | - undermine | open justice
        because: company staff decide each case with no public hearing
        starts: motion
        ends: good
    impact: A balance that troubles senior judges is struck by an employee with a queue to clear. The reader who loses out never learns that there was a case.
    rebuttals:
      - kind: turn
        text: Tech companies already decide what we find, by a secret ranking built for profit. A legal right puts those decisions under public rules and real judges.
      - kind: deny
        text: Search engines have not simply caved in. In Europe, Google refuses a large share of requests, and has gone to court to keep links up.
    defence: The person who is refused can appeal to a regulator. Nobody appeals for the reader, so the pressure on the company runs only one way.
    question: Who speaks for the public when a search firm considers a removal request?
  - id: unenforceable
    side: against
    label: the internet never forgets
    claim: Information cannot really be erased from a global internet.
    principle: enforceability/second
    paraphrases:
      - Anyone with a VPN can still see the results.
      - Screenshots and mirror sites keep everything alive.
      - Trying to hide something only draws attention to it.
      - One country's law can't be enforced on foreign websites.
    paths:
      - chain: demanding removal | + provokes | fresh publicity | - destroys | privacy
        because: an attempt to hide a story makes strangers curious to copy it
        starts: motion
        ends: good
      - chain: demanding removal | + creates | false reassurance | - endangers | vulnerable people
        because: the page still shows up for anyone searching from abroad
        starts: motion
        ends: good
    impact: People are promised a clean slate that the law cannot deliver. Anyone determined to hurt them still finds the story in minutes.
    example: Europe's top court ruled that EU law does not require Google to remove links from its sites outside Europe.
    rebuttals:
      - kind: outweigh
        text: Erasure need not be perfect to change a life. Most harm comes from the casual search by a landlord or neighbour, who will never go hunting abroad.
      - kind: deny
        text: Most searches go through a few firms that obey local law. They remove pirated films on request every day, and nobody is mirroring a private person's old debt.
    defence: The searchers who matter most are the ones who try hardest. Vetting firms will sell the hidden results to employers, and you will not know that they have.
    question: What will your law do about a copy hosted in a country that ignores it?
  - id: small-firms
    side: against
    label: the burden on small firms
    claim: Handling erasure requests would burden small firms and entrench the giants.
    principle: market-power/first
    paraphrases:
      - Google can afford the lawyers but a startup can't.
      - Compliance costs would be huge.
      - Finding one person's data in every backup is a nightmare.
    paths:
      - chain: mandatory delisting | + raises | legal costs | - deter | new competitors
        because: every request needs a person to weigh it and answer
        starts: motion
        ends: good
    impact: A volunteer forum or a local archive cannot staff a legal desk. It closes, and the giants gain another reason to be the only choice.
    rebuttals:
      - kind: shrink
        text: Requests go where the audience is, so nearly all land on the largest firms. A small business mostly has to delete a customer record.
      - kind: outweigh
        text: A firm that can find my data to sell it can find it to delete it. Looking after what you collect is a fair cost of doing business.
    defence: It takes only one determined complainant to ruin a small site. The duty applies from the first request, long before there is revenue to pay for it.
    question: How is a two-person search engine meant to judge thousands of strangers' life stories?
  - id: survivors
    side: against
    label: other people's stories
    claim: One person's right to be forgotten silences others who lived the same events.
    principle: truth/second
    paraphrases:
      - Victims have a right to name their abuser.
      - My memoir is my story even if you're in it.
      - Why should the offender move on when the victim can't?
    paths:
      - chain: hiding past misconduct | - buries | survivors' accounts | + encourage | other victims
        because: the person named can have a testimony dropped from searches
        starts: motion
        ends: good
    impact: A woman searches for the man who hurt her and finds that someone else has spoken up. That is how many cases begin, and you would leave her thinking that she was the only one.
    rebuttals:
      - kind: deny
        text: Accounts of serious abuse stay in the public interest, and such requests are refused. The right is for what is trivial or long irrelevant.
      - kind: shrink
        text: The survivor's account stays online, and she can tell it to anyone. It only stops being the automatic answer to a name.
    defence: A first accusation always looks like an old and unproved allegation. The name is the only thing that the second victim knows to search for.
    question: Why should he get to decide when her story has stopped mattering?
  - id: autocrats
    side: against
    label: a tool for censors abroad
    claim: A right to be forgotten gives authoritarian states a model for censoring the internet.
    principle: transparency/first
    paraphrases:
      - Russia passed its own version.
      - Dictators will demand worldwide takedowns too.
      - Every country ends up with its own filtered web.
    paths:
      - chain: mandatory delisting | + legitimises | state censorship | - silences | investigative journalists
        because: any regime can demand the same removals in the name of privacy
        starts: motion
        ends: good
    impact: Once the machinery for hiding true reports exists, a search engine cannot tell a dictator that it is impossible or unheard of.
    example: Russia passed its own delisting law soon after the European ruling.
    rebuttals:
      - kind: deny
        text: Authoritarian states were blocking websites long before anyone proposed this right. They need no lesson from a privacy law.
      - kind: outweigh
        text: Dictators abuse libel and tax laws too, and we keep ours. Our citizens should not go unprotected because someone else may act in bad faith.
    defence: Blocking a site is visible and costs a regime something. A quiet privacy request gets the platform to do the job, with our example as the excuse.
    question: On what ground should a search engine obey our removal orders and refuse theirs?
  - id: future-relevance
    side: against
    label: what matters later
    claim: Nobody can know today which facts will matter tomorrow.
    principle: truth/second
    paraphrases:
      - Today's nobody is tomorrow's candidate.
      - People will scrub their past just before running for office.
      - A small complaint can turn out to be part of a pattern.
    paths:
      - chain: delisting old stories | - removes | early warning signs | + expose | serial offenders
        because: each incident looks trivial when it is judged alone
        starts: motion
        ends: good
    impact: The tidy-minded will clean up while they are still private citizens. By the time that we have a reason to look, we will not know what is missing.
    rebuttals:
      - kind: deny
        text: The articles stay in the newspaper's archive, where any reporter checking a candidate will look. Links can be restored when someone enters public life.
      - kind: outweigh
        text: Hardly anyone goes on to hold power. We should not keep millions exposed for life in case one of them does.
    defence: A reporter cannot search every local archive for a story that she does not know exists. Nobody applies to restore a link that nobody remembers.
    question: Who will put the links back when that private citizen stands for election?
  - id: public-interest
    side: for
    answer_only: true
    label: a public interest test
    claim: A public interest test would stop the powerful from hiding their past.
    paraphrases:
      - Politicians and serious criminals wouldn't qualify.
      - There'd be exemptions for journalism.
      - It only covers private people and irrelevant information.
    rebuttals:
      - text: That test is applied by a company clerk who hears only from the person who wants the story gone. Doctors, landlords and businessmen all call themselves private people.
  - id: only-delisting
    side: for
    answer_only: true
    label: delisting without deleting
    claim: Delisting leaves the original information in place.
    paraphrases:
      - The article stays in the archive.
      - It only disappears from searches for your name.
      - Nobody is burning books, we're just changing the index.
    rebuttals:
      - text: A page that cannot be found by the one word that you know is as good as gone. If delisting did not keep people from the facts, you would not want it.
  - id: europe
    side: for
    answer_only: true
    label: Europe's experience
    claim: Europe has had this right for years without harming free speech.
    paraphrases:
      - It's already in the GDPR.
      - The Google Spain case didn't break the internet.
      - Google handles the requests and rejects about half.
    rebuttals:
      - text: Reports by the BBC and the Guardian were dropped from searches within weeks of that ruling. The harm looks small because readers never learn what they were not shown.
  - id: spent
    side: for
    answer_only: true
    label: spent convictions
    claim: The law already lets old convictions lapse, and the internet should follow.
    paraphrases:
      - Criminal records become spent after a few years.
      - Bankruptcy drops off your credit file.
      - Once you've served your time you've paid your debt.
    rebuttals:
      - text: Those rules govern what the state discloses and what an employer may hold against you. They have never required a library to hide its newspapers.
  - id: used-to-forget
    side: for
    answer_only: true
    label: natural forgetting
    claim: Society always used to forget, and this right only restores that.
    paraphrases:
      - Yesterday's news used to be chip paper.
      - Our parents got to leave their mistakes behind.
      - You could once move town and start again.
    rebuttals:
      - text: Most people lived in places where everyone remembered everything. The chance to move town and start afresh was also what every swindler and abuser relied on.
  - id: good-enough
    side: for
    answer_only: true
    label: imperfect removal
    claim: Removal does not have to be perfect to help.
    paraphrases:
      - Most people never look past the first page of Google.
      - Employers won't bother with a VPN.
      - The Streisand effect only happens to celebrities.
    rebuttals:
      - text: Background-check firms will search from abroad and sell what they find. The facts remain for anyone who pays, and only the ordinary person is kept in the dark.
  - id: official-checks
    side: for
    answer_only: true
    label: official background checks
    claim: Proper background checks would still protect the public.
    paraphrases:
      - Schools and banks can still see criminal records.
      - The sex offenders register isn't affected.
      - Safety shouldn't depend on googling someone.
    rebuttals:
      - text: Those checks are for employers in a few trades. A woman meeting a date or a pensioner hiring a builder has only a search box.
  - id: regulator
    side: for
    answer_only: true
    label: appeals to a regulator
    claim: An independent regulator would have the final say on removals.
    paraphrases:
      - Courts would oversee it and not Google.
      - Publishers could appeal.
      - We'd set clear criteria and a time limit.
    rebuttals:
      - text: No regulator can review requests by the million, so the company's decision will nearly always stand. A refused applicant appeals, but the reader who lost the link never knows.
  - id: copyright
    side: for
    answer_only: true
    label: copyright takedowns
    claim: Search engines already remove links for copyright, and can do so for people.
    paraphrases:
      - Google takes down pirated films all the time.
      - They clearly have the technology.
      - Why does Disney get more protection than I do?
    rebuttals:
      - text: Who owns a film is a matter of record, and whether a true story still matters is a judgement. Even so, copyright notices are regularly abused to bury criticism.
  - id: revenge-porn
    side: for
    answer_only: true
    label: intimate images
    claim: People need a way to remove intimate images shared without consent.
    paraphrases:
      - What about revenge porn?
      - Deepfake nudes ruin women's lives.
      - Leaked private photos stay up for years.
    rebuttals:
      - text: Those images should be criminal and taken down at once, under a law aimed at them. That gives no reason to let people hide lawful and accurate reporting.
  - id: acquitted
    side: for
    answer_only: true
    label: people who were cleared
    claim: Innocent people should not be tied for ever to an accusation.
    paraphrases:
      - You're acquitted but the arrest is still the top result.
      - Nobody reports it when charges are dropped.
      - A false allegation follows you for life.
    rebuttals:
      - text: Then require the report to carry the outcome at the top. An update clears a name, while a gap leaves anyone who heard the rumour with no way to learn the truth.
  - id: no-consent
    side: for
    answer_only: true
    label: meaningless consent
    claim: People never really agreed to have their data kept for ever.
    paraphrases:
      - Nobody reads the terms and conditions.
      - Other people post about you without asking.
      - I should be able to withdraw my consent.
    rebuttals:
      - text: Closing an account and taking back what you handed over is fair enough. What others truthfully say about you never needed your consent, so there is none to withdraw.
  - id: right-to-know
    side: against
    answer_only: true
    label: the right to know
    claim: The public has a right to know true facts about people.
    paraphrases:
      - If it's true why should it be hidden?
      - You don't own what others know about you.
      - Freedom of information beats embarrassment.
    rebuttals:
      - text: Your medical history is true as well, and strangers have no right to it. Being curious about a private person's distant past is different from needing to know it.
  - id: consequences
    side: against
    answer_only: true
    label: living with consequences
    claim: People should live with the consequences of what they did.
    paraphrases:
      - Think before you post.
      - Actions have consequences.
      - It lets people dodge accountability.
    rebuttals:
      - text: Consequences should fit the act and come to an end. Many of these people did nothing at all, and were simply victims, patients or children when someone wrote about them.
  - id: criminals
    side: against
    answer_only: true
    label: offenders hiding their past
    claim: Dangerous offenders would use the right to hide their crimes.
    paraphrases:
      - Paedophiles have asked Google to remove links.
      - A surgeon could erase his botched operations.
      - Fraudsters would wipe the slate and start again.
    rebuttals:
      - text: Anyone can ask, and requests about serious crime or a current professional risk are refused. Police records and professional registers are left exactly as they were.
  - id: existing-law
    side: against
    answer_only: true
    label: libel and privacy law
    claim: Existing laws already deal with harmful material online.
    paraphrases:
      - If it's false you can sue for defamation.
      - Revenge porn and harassment are already illegal.
      - Sites let you delete your account anyway.
    rebuttals:
      - text: Libel covers only lies, and takes a fortune to pursue. No such law helps someone whose breakdown or old debt was accurately reported and still heads every search.
  - id: streisand
    side: against
    answer_only: true
    label: the Streisand effect
    claim: Trying to be forgotten only draws more attention.
    paraphrases:
      - It's the Streisand effect.
      - The Spanish man who sued Google is now famous for his debts.
      - People will publish lists of removed links.
    rebuttals:
      - text: That happened to the man who brought the test case. Great numbers have quietly used the right since, and you cannot name them, which shows that it works.
  - id: vpn
    side: against
    answer_only: true
    label: copies and foreign searches
    claim: Anyone can get round a removal with a screenshot or a foreign search.
    paraphrases:
      - Just use a VPN.
      - It's all on the Wayback Machine.
      - One country's law can't control the whole web.
    rebuttals:
      - text: A determined investigator can, and I do not mind that. The damage is done by the idle ten-second search, and a recruiter with a pile of applications goes no further.
  - id: vague
    side: against
    answer_only: true
    label: the meaning of irrelevant
    claim: Nobody can say when information has become irrelevant.
    paraphrases:
      - Who decides what's outdated?
      - Public interest is totally subjective.
      - Where's the line between a private person and a public figure?
    rebuttals:
      - text: Courts weigh privacy against the public interest every day, by a person's role, the gravity of the matter and the time that has passed. Today the line is drawn by whatever gets clicks.
  - id: add-context
    side: against
    answer_only: true
    label: a right of reply
    claim: Adding context is better than hiding information.
    paraphrases:
      - Give people a right of reply.
      - Make newspapers update old articles.
      - The answer to bad speech is more speech.
    rebuttals:
      - text: A recruiter sees the headline and moves to the next applicant without reading the note. No added context helps a victim whose complaint is that strangers know at all.
  - id: forgive
    side: against
    answer_only: true
    label: forgiving without forgetting
    claim: We should learn to forgive people's pasts instead of hiding them.
    paraphrases:
      - Everyone has embarrassing stuff online now so nobody cares.
      - Ban employers from discriminating instead.
      - Change the culture and not the search results.
    rebuttals:
      - text: Nobody can prove why an application went unanswered, so a rule against judging cannot be enforced. People need work now, and cannot wait for human nature to improve.
  - id: orwell
    side: against
    answer_only: true
    label: rewriting the past
    claim: A right to be forgotten lets people rewrite history.
    paraphrases:
      - It's Orwell's memory hole.
      - It's like tearing pages out of library books.
      - Future historians will get an airbrushed record.
    rebuttals:
      - text: The archive keeps every word, and a historian can find it by subject, place or date. History was written perfectly well before every private person had an instant dossier.
  - id: first-amendment
    side: against
    answer_only: true
    label: freedom of the press
    claim: Ordering the removal of lawful links violates free expression.
    paraphrases:
      - It would never survive the First Amendment.
      - Journalists have a right to have their work found.
      - Search results are speech too.
    rebuttals:
      - text: Privacy is a basic right as well, and most democracies balance the two. The reporter may publish and keep her story, with no claim to have it pinned to a private person's name for ever.
  - id: ai-models
    side: against
    answer_only: true
    label: data inside AI models
    claim: Modern technology makes true erasure impossible.
    paraphrases:
      - You can't delete someone from a trained AI model.
      - Data lives on in backups and blockchains.
      - Chatbots will just tell you what Google hid.
    rebuttals:
      - text: A firm can stop its product from giving out a person's details, even where it cannot unlearn them. Building a machine that cannot forget should not buy an exemption from the law.
