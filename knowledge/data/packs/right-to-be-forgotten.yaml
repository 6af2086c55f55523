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
    impact: A firm keeps your details because storage costs it almost nothing. When they leak, you are the one who is defrauded or blackmailed.
    example: The Ashley Madison hack exposed details of customers who had paid the site to delete them.
    rebuttals:
      - kind: shrink
        text: Few people will write to every firm that holds their data, and banks and hospitals must keep theirs anyway. The richest targets for thieves stay just as full.
      - kind: deny
        text: Stolen data is a failure of security. Encryption and limits on what firms collect protect everyone, without giving anyone a power to erase the public record.
    defence: Even careful firms get hacked. And a company that must be able to delete your data on request has to keep track of it, which makes it hoard less for everyone.
    question: Why should a shop you used once keep your details after you ask it to stop?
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
    impact: People are promised a clean slate that the law cannot deliver. Anyone determined to hurt them still finds the story in minutes.
    example: Europe's top court ruled that EU law does not require Google to remove links from its sites outside Europe.
    rebuttals:
      - kind: outweigh
        text: Erasure need not be perfect to change a life. Most harm comes from the casual search by a landlord or neighbour, who will never go hunting abroad.
      - kind: deny
        text: Most searches go through a few firms that obey local law. They remove pirated films on request every day, and nobody is mirroring a private person's old debt.
    defence: The searchers who matter most are the ones who try hardest. Vetting firms will sell the hidden results to employers, and you will not know that they have.
    question: What will your law do about a copy hosted in a country that ignores it?
