format: 1
id: intellectual-property
motion: We should abolish intellectual property
topic_side: against
same:
  - We should abolish intellectual property rights
  - We should abolish all intellectual property rights
  - We should abolish intellectual property law
  - We should abolish intellectual property protection
  - We should abolish IP
  - We should abolish IP rights
  - We should abolish IP law
  - We should abolish patents and copyright
  - We should abolish copyright and patents
  - We should end intellectual property
  - We should scrap intellectual property laws
  - We should get rid of intellectual property
  - Intellectual property should be abolished
  - Intellectual property rights should be abolished
  - Intellectual property does more harm than good
  - Intellectual property rights do more harm than good
  - We prefer a world without intellectual property
  - We oppose intellectual property
  - We oppose intellectual property rights
opposite:
  - We should keep intellectual property
  - We should keep intellectual property rights
  - We should keep patents and copyright
  - We should protect intellectual property
  - We should protect intellectual property rights
  - We should not abolish intellectual property
  - Intellectual property does more good than harm
  - We support intellectual property
  - We support intellectual property rights
author: model-written
points:
  - id: medicines
    side: for
    label: the price of medicines
    claim: Patents price sick people out of medicines that are cheap to make.
    principle: public-health/first
    paraphrases:
      - Drug companies use their monopoly to charge whatever they like.
      - Poor countries can't afford life-saving treatments under patent.
      - Generic versions would cost a fraction of the price.
      - People die so that big pharma can protect its profits.
    paths:
      - chain: intellectual property | + raises | drug prices | - limit | access to treatment
        because: no rival may make the same pill and sell it for less
        starts: topic
        ends: good
      - chain: intellectual property | - delays | generic medicines | + relieve | health budgets
        because: other factories must wait years for the patent to run out
        starts: topic
        ends: good
    impact: The cure exists, and a factory is ready to make it. A patient dies anyway, because the law forbids that factory to start.
    example: The price of HIV treatment in Africa collapsed once Indian firms began supplying generic copies.
    rebuttals:
      - kind: turn
        text: The pill is cheap to make only after someone has paid to discover and test it. Every cheap generic is a copy of an earlier drug, and without patents there would be few new ones to copy.
      - kind: shrink
        text: Drug patents expire, and most essential medicines are out of patent already. For the rest, governments can bargain over the price or license a copy in an emergency.
    defence: Taxpayers already fund much of the science behind new drugs. They could fund the trials as well, and then let any factory sell the result at cost.
    question: What do you say to a patient who will not live until the patent runs out?
  - id: blocked-invention
    side: for
    label: building on ideas
    claim: Patents hold back inventors who want to build on existing ideas.
    paraphrases:
      - IP stifles innovation instead of encouraging it.
      - Progress is faster when knowledge is shared freely.
      - Open source shows what happens when anyone can improve a design.
      - You can't make anything new without infringing somebody's patent.
    paths:
      - chain: intellectual property | + creates | licensing disputes | - slow | innovation
        because: each part of a new product can have a different owner
        starts: topic
        ends: good
      - chain: intellectual property | - discourages | sharing between scientists | + speeds up | discovery
        because: announcing a result too early can forfeit the patent
        starts: topic
        ends: good
    impact: Every invention is made out of earlier ones. When each of those has an owner who can say no, the better battery or the cheaper scanner stays on the drawing board.
    example: The Wright brothers' patent fight tied up American aircraft makers until the government pushed them to pool their patents.
    rebuttals:
      - kind: turn
        text: A patent has to publish how the invention works, which is what lets others build on it. Without patents, the best ideas would be locked away as secrets.
      - kind: shrink
        text: A patent holder usually wants a fee from later inventors, not to stop them. A phone draws on a mass of licensed patents, and better ones still arrive every year.
    defence: Giants can swap licences with each other, but a newcomer has no patents to swap. The web was given away free, and anybody could build on it at once.
    question: Would the web have grown faster if every new site had needed a licence from its inventor?
  - id: not-property
    side: for
    label: owning an idea
    claim: Nobody can rightly own an idea, since copying it takes nothing away.
    paraphrases:
      - Copying is not theft because the original is still there.
      - Ideas aren't scarce like land or cars.
      - Knowledge belongs to all of humanity.
      - A patent is a state-granted monopoly and not real property.
    paths:
      - chain: intellectual property | + creates | artificial scarcity | - limits | human welfare
        because: the law forbids copies that would cost nothing to make
        starts: topic
        ends: good
    impact: To own an idea is to control what everyone else may do with their own hands and tools. It binds even someone who thought of the same invention alone.
    rebuttals:
      - kind: deny
        text: Copying does take something, namely the chance to be paid for the work. The author still has her manuscript, but the readers who would have bought it are gone.
      - kind: shrink
        text: The law does not let anyone own a bare idea. It covers one particular text or one working invention for a limited time, and leaves the thought behind it free.
    defence: Nobody owns their future customers. A baker loses sales when a rival copies her idea of opening on Sundays, and we call that competition.
    question: If I invent something by myself a week after you, why should you be able to stop me using it?
  - id: locked-culture
    side: for
    label: access to knowledge
    claim: Copyright locks away knowledge and culture that could be shared for nothing.
    paraphrases:
      - Students can't afford textbooks and journal paywalls.
      - Everyone should have free access to books, music and films.
      - Copyright stops artists from remixing and sampling.
      - Old works stay out of print for decades after the author has died.
    paths:
      - chain: intellectual property | + props up | paywalls | - restrict | access to knowledge
        because: only the rights holder may lawfully supply a copy
        starts: topic
        ends: good
      - chain: intellectual property | - obstructs | digital archives | + preserve | old books and films
        because: a library cannot share a work whose owner nobody can trace
        starts: topic
        ends: good
    impact: We have the means to put every book ever written in every student's pocket. The poorest go without, and no author gains a penny from a book that they could never have bought.
    rebuttals:
      - kind: deny
        text: Only the second copy of a book costs nothing. The first takes years of writing and editing, and copyright is how that gets paid for.
      - kind: shrink
        text: Under copyright we have public libraries, free lessons online and nearly all recorded music for a small subscription. Culture has never been easier to reach.
    defence: Scholars are paid nothing for their journal articles, and long-dead novelists need no encouragement. Copyright keeps both behind a till all the same.
    question: Who is better off when a student goes without a textbook that would cost nothing to copy?
  - id: legal-weapon
    side: for
    label: patent trolls and giants
    claim: Intellectual property mainly serves those rich enough to sue.
    principle: fixable/second
    paraphrases:
      - Patent trolls make nothing and shake down start-ups.
      - Big corporations hoard patents to crush competition.
      - Labels and publishers own the rights while artists get pennies.
      - The system just makes lawyers and monopolies rich.
    paths:
      - chain: intellectual property | + invites | predatory lawsuits | - drain | small businesses
        because: settling even a weak patent claim is cheaper than fighting it
        starts: topic
        ends: good
      - chain: intellectual property | + enables | bogus takedown notices | - silence | honest criticism
        because: platforms remove whatever a company claims instead of risking a lawsuit
        starts: topic
        ends: good
    impact: A small inventor cannot afford to enforce her own patent, or to defend herself against somebody else's. Money meant for engineers goes to lawyers.
    rebuttals:
      - kind: turn
        text: A patent or a copyright is the one thing that makes a giant pay a small creator. Take it away, and the rich need not even hire a lawyer before helping themselves.
      - kind: shrink
        text: Abusive patent suits thrive where vague patents are granted and losers pay no costs. Change those two rules and the trolls go hungry.
    defence: Rights that can be sold end up with whoever has the most money, and those owners then lobby for more. That is why copyright terms have been lengthened again and again.
    question: What is a patent worth to an inventor who cannot pay for a single week in court?
  - id: other-rewards
    side: for
    label: creating without a monopoly
    claim: People would still create and invent without patents or copyright.
    paraphrases:
      - Shakespeare and Bach managed before copyright.
      - Fashion and cooking thrive even though anyone can copy.
      - Creators can earn from concerts, commissions and crowdfunding.
      - Prizes, grants and being first to market are reward enough for inventors.
    paths:
      - chain: abolishing intellectual property | + sharpens | competition | + drives | innovation
        because: a firm can stay ahead of copiers only by improving
        starts: motion
        ends: good
      - chain: abolishing intellectual property | + widens | artists' audiences | + support | live performance
        because: fans can pass a song to everyone they know
        starts: motion
        ends: good
    impact: If the songs and the software would be made anyway, then we are paying monopoly prices for nothing.
    example: Anyone may copy Linux for free, and firms still pay engineers to improve it.
    rebuttals:
      - kind: shrink
        text: People will write songs and recipes for love, since those are cheap to try. Nobody runs a drug trial or shoots a feature film as a hobby.
      - kind: turn
        text: Before copyright, creators mostly lived on private wealth or a patron's favour. Go back to that, and the rich decide what gets written.
    defence: Costly work can be paid for before it is made, through prizes, advance orders and public grants. Much of our best science is funded that way already.
    question: Why do chefs keep inventing dishes when any rival may copy them?
  - id: development
    side: for
    label: poor countries catching up
    claim: Intellectual property stops poor countries from catching up by copying.
    paraphrases:
      - TRIPS makes the Global South pay rent to the West.
      - America and Japan got rich by copying and then kicked away the ladder.
      - Developing countries can't afford licences for green technology.
    paths:
      - chain: intellectual property | - blocks | technology transfer | + drives | development
        because: a factory in a poor country needs a foreign owner's permission
        starts: topic
        ends: good
    impact: Money flows from the poorest countries to the richest for the use of knowledge. Their engineers are forbidden to learn in the way that ours did.
    example: The early American textile industry was built on designs copied from Britain.
    rebuttals:
      - kind: turn
        text: Firms take their best technology to countries where it will be protected. Without that promise they keep the factory and the training at home.
      - kind: shrink
        text: Most of what a poor country needs is long out of patent, and the poorest are excused from many of the rules. What they lack is power, capital and skills.
    defence: South Korea and China learnt by imitation first and tightened their laws afterwards. Investors came anyway, for the workers and the market.
    question: Which rich country respected foreign patents while it was poor?
  - id: repair
    side: for
    label: the right to repair
    claim: Intellectual property stops people repairing the things that they own.
    paraphrases:
      - John Deere won't let farmers fix their own tractors.
      - Apple uses copyright to block independent repair shops.
      - You can't even use cheap ink in your printer.
    paths:
      - chain: intellectual property | - restricts | independent repair | - reduces | electronic waste
        because: the maker owns the software and the design of each spare part
        starts: topic
        ends: bad
    impact: You pay for the machine and the maker stays in charge of it. A farmer watches his harvest spoil while he waits for an approved mechanic.
    rebuttals:
      - kind: shrink
        text: A right-to-repair law fixes that, and several places have passed one. It is no reason to take away every author's and inventor's rights.
      - kind: turn
        text: Firms that cannot protect a design in court will protect it with glue and encryption. Your gadgets would be locked tighter than ever.
    defence: Mechanics can usually beat the lock. What stops them selling the fix is the lawyer's letter, and each narrow exception takes years to win.
    question: If I may not mend my own tractor, in what sense did I buy it?
  - id: remix
    side: for
    label: remix and fan creation
    claim: Copyright stops artists from building on the culture around them.
    paraphrases:
      - Sampling, fan fiction and memes get taken down.
      - Musicians are sued over a chord progression.
      - Shakespeare and Disney borrowed everything they made.
    paths:
      - chain: intellectual property | - suppresses | remixes and retellings | + enrich | popular culture
        because: borrowing a tune or a character takes permission and a fee
        starts: topic
        ends: good
    impact: Every generation has retold the stories that it grew up with. Ours is told that those stories belong to a company.
    rebuttals:
      - kind: deny
        text: Copyright protects a particular work and leaves its ideas and style free. Parody and quotation are allowed, and fan fiction is thriving.
      - kind: outweigh
        text: If a new song is built on my recording, I have helped to make it and should share in the takings. Asking is a small burden beside being used for nothing.
    defence: The line between an idea and its expression is found only by going to court. A teenager with a laptop takes the work down instead.
    question: Could Shakespeare have written his plays if every plot he borrowed had an owner?
  - id: wrong-research
    side: for
    label: research bent towards patents
    claim: Patents steer research towards what is profitable and away from what is needed.
    principle: public-health/first
    paraphrases:
      - Pharma tweaks old drugs to evergreen them.
      - We get baldness cures instead of new antibiotics.
      - Nobody studies malaria or cheap generics because there's no monopoly in it.
    paths:
      - chain: intellectual property | + rewards | trivial drug changes | - crowd out | real breakthroughs
        because: a slightly altered pill can win years of fresh monopoly
        starts: topic
        ends: good
    impact: A disease of the poor is worth nothing under this system, however many it kills. Brilliant chemists spend their careers getting round a rival's patent.
    rebuttals:
      - kind: deny
        text: Diseases of the poor are neglected because their sufferers cannot pay, and abolishing patents gives them no money. Add prizes for those, and keep what works for cancer.
      - kind: shrink
        text: A patent on a tweak does not stop anyone making the original once it expires. Stricter examiners can refuse the trivial ones, as India's do.
    defence: We already pay for research through monopoly prices, much of it from public health budgets. Spend that money directly and we can choose the diseases.
    question: Who will test a new use for a cheap old drug when nobody can patent it?
  - id: research-incentive
    side: against
    label: paying for invention
    claim: Firms will not fund costly research if rivals can copy the results.
    paraphrases:
      - Without patents there is no incentive to innovate.
      - Nobody would spend billions developing a drug that anyone can clone.
      - Companies need to recoup their R&D costs.
      - Free riders would undercut whoever did the inventing.
    paths:
      - chain: intellectual property | + rewards | private research | + produces | new medicines
        because: a patent gives the inventor time to earn back the cost
        starts: topic
        ends: good
      - chain: intellectual property | + finances | clinical trials | + ensure | safe treatments
        because: one protected success pays for all the drugs that failed
        starts: topic
        ends: good
    impact: Patients whose disease has no treatment yet have the most to lose. No price cut can help them if the drug is never developed.
    rebuttals:
      - kind: deny
        text: In most industries, copying takes time and skill, and the firm that is first keeps the lead. Companies do research because they will be overtaken if they stop.
      - kind: turn
        text: Patents steer research towards whatever can be sold dear. We get slight variations on profitable pills, while new antibiotics and the diseases of the poor are neglected.
    defence: A head start is worth little when a chemist can copy a pill far faster than it was tested. The copier pays for none of the failed trials, so he can always charge less.
    question: Who pays for years of drug trials if a rival may sell the same pill the day it is approved?
  - id: livelihoods
    side: against
    label: how creators get paid
    claim: Writers and artists need copyright to earn a living from their work.
    paraphrases:
      - Musicians and authors depend on royalties.
      - If piracy were legal nobody would pay for films or games.
      - The creative industries and their jobs would collapse.
      - Art would become a hobby for people who are already rich.
    paths:
      - chain: intellectual property | + secures | royalties | + support | creative careers
        because: anyone who sells a book or a song must get permission
        starts: topic
        ends: good
      - chain: intellectual property | + enables | publishers' advances | + support | writers without wealth
        because: a firm with sole rights can expect to earn its money back
        starts: topic
        ends: good
    impact: A novelist cannot live on ticket sales and T-shirts. Without royalties, books get written by those who have no need of a wage.
    example: American publishers reprinted Dickens freely and owed him nothing, because his copyright did not apply there.
    rebuttals:
      - kind: shrink
        text: Royalties support a few stars and the companies that own their catalogues. Most artists already live on gigs, teaching and commissions, which need no copyright.
      - kind: deny
        text: Nearly every song and book can be had free online already, and fans still pay. They back the creators they love because they want the next work made.
    defence: Fans pay today because the pirate copy is awkward and unlawful. Make it legal, and the biggest shops and streaming services will offer everything and pay the author nothing.
    question: Why would a publisher pay an author an advance for a book that any rival may print?
  - id: fruits-of-labour
    side: against
    label: owning what you create
    claim: People have a right to own and control what they create.
    principle: wealth-distribution/second
    paraphrases:
      - Taking someone's work without permission is stealing.
      - You deserve the fruits of your own mental labour.
      - It's my song so I should decide who uses it.
      - It isn't fair for others to take the credit and profit for your invention.
    paths:
      - chain: abolishing intellectual property | + rewards | free riding | - undermines | fair pay for work
        because: the copier gets the same product without the years of effort
        starts: motion
        ends: good
    impact: Without that right, a song written for your dead child can be used to sell burgers or a politician you loathe, and you have no say.
    rebuttals:
      - kind: deny
        text: Creating something gives you a right to keep it or sell it. It gives you no right to police what other people do with their own paper and machines once you have published it.
      - kind: shrink
        text: Every creator draws on a language, a genre and a science that others supplied for free. Adding the last piece earns you credit, but hardly control of the whole.
    defence: A carpenter did not invent the chair or grow the tree, and the chair is still hers. Work does not stop being yours because it was done with the mind.
    question: Why should a year spent building a boat give me property, and a year spent writing a novel give me none?
  - id: small-inventors
    side: against
    label: protecting small inventors
    claim: Without intellectual property, big companies would simply copy small creators' work.
    paraphrases:
      - Amazon would clone every good product and undersell its inventor.
      - A patent is the only protection a start-up has against the giants.
      - Investors won't back a new firm whose idea can be ripped off.
      - Studios and AI companies could take any artist's work without paying.
    paths:
      - chain: intellectual property | + protects | start-ups | - challenge | corporate dominance
        because: a giant must pay for an invention instead of taking it
        starts: topic
        ends: bad
      - chain: abolishing intellectual property | + favours | giant manufacturers | + entrench | monopoly power
        because: the biggest factory wins when everyone may make the same design
        starts: motion
        ends: bad
    impact: When anyone may copy, the prize goes to whoever has the biggest factory and the most shops. That is never the person in the garage.
    example: Robert Kearns used his patents to make Ford and Chrysler pay for using his intermittent windscreen wiper.
    rebuttals:
      - kind: turn
        text: Big companies hold most of the patents and catalogues, so they have the most to lose from free copying. Every small firm could make what only the giants may make today.
      - kind: shrink
        text: Giants copy small creators already, and dare them to sue. A right that takes years and a fortune to enforce protects very few of them.
    defence: Most small inventors never go to court, because the chance of an injunction makes a licence the cheaper course. And a giant that loses its patents still has its factories.
    question: How does an inventor pitch her design to a manufacturer who is free to keep it and show her the door?
  - id: secrecy
    side: against
    label: inventions kept secret
    claim: Without patents, firms would keep their inventions secret.
    paraphrases:
      - A patent makes you publish how the thing works.
      - Companies would hide everything as trade secrets.
      - Patents expire and then everybody gets the knowledge.
      - Businesses would stop licensing and sharing their technology.
    paths:
      - chain: abolishing intellectual property | + encourages | corporate secrecy | - blocks | the spread of knowledge
        because: hiding a method becomes the only way to profit from it
        starts: motion
        ends: good
      - chain: abolishing intellectual property | + encourages | restrictive job contracts | - limit | workers' freedom
        because: a firm's only protection is to stop its engineers from leaving
        starts: motion
        ends: good
    impact: A patent ends, and leaves instructions that anyone can follow. A secret process can stay hidden for ever, or die with the people who knew it.
    rebuttals:
      - kind: deny
        text: Firms already keep secret whatever they can. They patent the things that a rival could work out by taking the product apart, so we gain little that we would not have learned.
      - kind: shrink
        text: Patents are drafted by lawyers to claim much and teach little. Know-how really spreads when engineers change jobs, and that would carry on.
    defence: Firms choose to patent chemical processes and manufacturing methods that nobody could read off the product. With no patent on offer, every one of those stays behind the factory wall.
    question: Why would a firm publish how its process works if it got nothing in return?
  - id: counterfeits
    side: against
    label: fakes and trade marks
    claim: Without trade marks, shoppers could not tell real goods from dangerous fakes.
    paraphrases:
      - The market would be flooded with counterfeits.
      - Anyone could put a trusted logo on shoddy knock-offs.
      - Fake medicines and car parts would kill people.
      - Brands would have no reason to keep up their quality.
    paths:
      - chain: abolishing intellectual property | + unleashes | counterfeit goods | - endanger | consumer safety
        because: any factory may print a trusted name on its box
        starts: motion
        ends: good
      - chain: intellectual property | + protects | brand reputations | + reward | consistent quality
        because: only one maker may use the name and take the blame
        starts: topic
        ends: good
    impact: A parent cannot test baby formula or brake pads in the shop. The name on the box is all that they have to go on.
    rebuttals:
      - kind: deny
        text: Lying about who made a product is fraud, and selling a dangerous one breaks safety law. Both stay illegal when nobody owns a logo.
      - kind: shrink
        text: Much trade mark enforcement is about handbags and football shirts that the buyer knows are copies. That protects a mark-up, and nobody's safety.
    defence: A cheated shopper will not sue a distant factory over one bad charger. The brand's owner is the one with the money and the motive to hunt down fakes, and the trade mark is what lets it.
    question: If any factory may use the same name and packet, how do you know whose medicine you are swallowing?
  - id: big-productions
    side: against
    label: costly films and games
    claim: Expensive films and games would not be made if anyone could sell copies.
    paraphrases:
      - Who spends two hundred million on a movie that's free on day one?
      - Netflix and game studios would collapse.
      - The creative industries employ millions and run on copyright.
    paths:
      - chain: intellectual property | + attracts | investment in films | + employs | skilled crews
        because: cinemas and streaming sites must pay the studio for each title
        starts: topic
        ends: good
    impact: A song can be made in a bedroom, but a film takes hundreds of people for years. Carpenters and animators cannot be paid in exposure.
    rebuttals:
      - kind: deny
        text: Every film is already free on pirate sites within days, and studios still make fortunes. People pay for the big screen, for convenience and for being first.
      - kind: turn
        text: Owning characters for generations is why studios make endless sequels. Without that they would have to compete on new ideas.
    defence: Piracy is limited because it is illegal and awkward. Make it lawful, and every cinema chain and streaming service can show the film without paying.
    question: Why would a cinema pay for a film that it could lawfully copy?
  - id: startup-funding
    side: against
    label: backing for new inventions
    claim: Patents let inventors raise the money to turn ideas into products.
    paraphrases:
      - No venture capitalist backs a biotech start-up without IP.
      - University spin-outs depend on licensing.
      - A patent is the only asset a young company has.
    paths:
      - chain: intellectual property | + attracts | early investors | + bring about | new products
        because: a patent is something to sell even if the company fails
        starts: topic
        ends: good
    impact: A discovery in a university helps nobody until someone pays to develop it. Without backers it stays in a journal.
    example: Arm designs the processors in most smartphones and earns its living by licensing them.
    rebuttals:
      - kind: deny
        text: Investors back a good team that can move fast. Many of the biggest internet firms were funded long before they had a patent worth anything.
      - kind: turn
        text: When a start-up fails, its patents are sold to firms that exist only to sue. The next start-up spends its investors' money on lawyers.
    defence: An app can win by being quick. A new battery takes a decade to prove, and on that day anybody can take it apart.
    question: What does an inventor with no factory have to sell once her idea is free?
  - id: ai-scraping
    side: against
    label: artists and AI firms
    claim: Copyright is creators' main defence against AI firms taking their work.
    principle: wealth-distribution/second
    paraphrases:
      - Tech companies would scrape everything for free.
      - Artists get replaced by models trained on their own pictures.
      - Without IP, OpenAI owes writers nothing.
    paths:
      - chain: intellectual property | + forces | licensing deals | + pay | writers and artists
        because: a technology firm that copies an archive can be sued
        starts: topic
        ends: good
    impact: An illustrator's whole life's work can be used to build the machine that undercuts her. You would remove her only ground for objecting.
    rebuttals:
      - kind: deny
        text: Copyright has not stopped those firms from training on almost everything. The settlements and deals mostly enrich big publishers, and no artist gets her job back.
      - kind: turn
        text: If training needs licences, only the richest firms can afford to build these tools. Copyright hands them the monopoly that you fear.
    defence: Those firms are signing deals and settling cases only because the law gives them something to fear. A weak hand is better than none.
    question: Why would an AI company pay any writer a penny in your world?
  - id: integrity
    side: against
    label: control over one's work
    claim: Creators should be able to stop their work being twisted or misused.
    principle: wealth-distribution/second
    paraphrases:
      - Your song could be played at a racist rally.
      - Anyone could put their name on your novel.
      - A children's character could be used to sell cigarettes.
    paths:
      - chain: abolishing intellectual property | + permits | the hijacking of art | - damages | artists' reputations
        because: any advertiser or party could use a song without asking
        starts: motion
        ends: good
    impact: A song written for a dead friend could be selling payday loans by the weekend. Listeners would assume that its writer had agreed.
    rebuttals:
      - kind: deny
        text: Claiming that you wrote my book or that I endorse your party is a lie, and fraud law can deal with it. That needs no ownership of the work.
      - kind: turn
        text: The power to stop misuse is also the power to stop criticism. Estates and companies use it to suppress parodies and biographies that they dislike.
    defence: An advertiser need tell no lie to spoil a song for ever. Only a right to say no prevents that.
    question: Should a musician have no say when a party she detests makes her song its anthem?
  - id: prizes
    side: for
    answer_only: true
    label: prizes and public funding
    claim: Governments can reward invention with prizes and grants instead.
    paraphrases:
      - Fund drug research through taxes and make it free.
      - Use advance purchase commitments.
      - Pay the inventor once and let everyone use it.
    rebuttals:
      - text: Then officials must guess what each invention is worth, and taxpayers must carry every failure. Each country will wait for another to pay, whereas a patent rewards only what people really want.
  - id: open-source
    side: for
    answer_only: true
    label: open-source software
    claim: Open-source projects show that we can innovate without ownership.
    paraphrases:
      - Linux runs the internet.
      - Wikipedia is written for free.
      - Tesla opened up its patents.
    rebuttals:
      - text: Those projects rely on copyright licences to stay open, and many contributors are paid by firms with protected products. Anyone may share already, but volunteers cannot run a cancer trial.
  - id: covid
    side: for
    answer_only: true
    label: vaccine patents
    claim: Patents kept life-saving treatment from poor countries during epidemics.
    paraphrases:
      - Rich countries blocked the Covid vaccine waiver.
      - Millions died of AIDS in Africa before generics came.
      - Salk never patented the polio vaccine.
    rebuttals:
      - text: Those treatments existed because investors had backed years of patented research, and the law already allows emergency licences. In the pandemic the great shortage was of factories and know-how.
  - id: taxpayer-funded
    side: for
    answer_only: true
    label: paying twice
    claim: Taxpayers fund the research and companies take the patents.
    paraphrases:
      - The real breakthroughs come from universities.
      - The internet and mRNA came from public money.
      - Pharma spends more on marketing than on R and D.
    rebuttals:
      - text: Public money finds a promising idea, and private money pays for the long trials in which most such ideas fail. Without a patent, the discovery stays on the laboratory shelf.
  - id: mickey-mouse
    side: for
    answer_only: true
    label: endless copyright
    claim: Corporations keep stretching intellectual property far beyond any useful term.
    paraphrases:
      - Disney lobbied to keep Mickey Mouse locked up.
      - How does life plus seventy years motivate a dead author?
      - Reform never works because the lobbyists always win.
    rebuttals:
      - text: Then shorten the term, and I will vote with you. A parliament strong enough to abolish copyright is certainly strong enough to trim it.
  - id: middlemen
    side: for
    answer_only: true
    label: labels and publishers
    claim: Copyright enriches middlemen far more than creators.
    paraphrases:
      - Record labels own the masters.
      - Taylor Swift had to re-record her own albums.
      - Artists get pennies from Spotify anyway.
    rebuttals:
      - text: A label pays an artist something because she has rights to sell. Abolish them, and the label and the streaming service take the same songs and pay nothing.
  - id: patreon
    side: for
    answer_only: true
    label: patrons and live shows
    claim: Creators can earn from fans directly without copyright.
    paraphrases:
      - Use Patreon and Kickstarter.
      - Musicians make their money from touring and merch.
      - People will pay to support the original artist.
    rebuttals:
      - text: That suits performers who are already popular and good at selling themselves. A novelist cannot tour, and without these rights anybody may print the T-shirts too.
  - id: fashion
    side: for
    answer_only: true
    label: fashion and recipes
    claim: Fashion and cooking thrive although anyone may copy them.
    paraphrases:
      - You can't copyright a recipe.
      - Zara copies the catwalk and designers keep designing.
      - Nobody owns jokes or football tactics.
    rebuttals:
      - text: A new dish costs an afternoon to invent, and fashion houses live on fiercely guarded trade marks. Neither is like a drug that takes a decade to prove and days to copy.
  - id: history
    side: for
    answer_only: true
    label: creation before copyright
    claim: People created great works long before intellectual property existed.
    paraphrases:
      - Shakespeare and Mozart had no copyright.
      - Nobody patented the wheel.
      - Real artists and scientists do it for love.
    rebuttals:
      - text: In those days you needed a private fortune or a prince to please. Rights let people with neither make creating their job, and the flood of work since has been far greater.
  - id: first-mover
    side: for
    answer_only: true
    label: the head start
    claim: Being first to market is reward enough for an inventor.
    paraphrases:
      - Copying takes time and know-how.
      - First movers get the reputation and the customers.
      - People still buy branded aspirin.
    rebuttals:
      - text: A book is copied in a second and a gadget in weeks. The copier has no research bill to repay, so he can always charge less than the person who did the work.
  - id: fraud-law
    side: for
    answer_only: true
    label: fraud law instead
    claim: Fraud and safety laws can deal with fakes without intellectual property.
    paraphrases:
      - Lying about who made something would still be illegal.
      - The FDA would still check medicines.
      - Plagiarism would still ruin your reputation.
    rebuttals:
      - text: If only one firm may put that name on the box, you have kept trade marks under another title. If anyone may, there is no lie to prosecute.
  - id: biopiracy
    side: for
    answer_only: true
    label: patents on nature
    claim: Companies use patents to claim genes, seeds and traditional knowledge.
    paraphrases:
      - They tried to patent turmeric and neem.
      - Myriad owned the breast cancer gene.
      - Farmers get sued for saving seeds.
    rebuttals:
      - text: The notorious patents on turmeric and on human genes were struck down, because a patent requires a real invention. Without such law, firms could take traditional knowledge and owe nothing at all.
  - id: reform
    side: against
    answer_only: true
    label: reform instead
    claim: We should reform intellectual property instead of abolishing it.
    paraphrases:
      - Just shorten copyright and patent terms.
      - Crack down on trolls and evergreening.
      - Don't throw the baby out with the bathwater.
    rebuttals:
      - text: Reform has been promised for generations, and the terms have kept getting longer. A monopoly earns the money that lobbies for its own extension.
  - id: compulsory-licences
    side: against
    answer_only: true
    label: emergency licences
    claim: Medicines can be made affordable without abolishing patents.
    paraphrases:
      - Governments can issue compulsory licences.
      - Negotiate prices like the NHS does.
      - Drug firms already charge poor countries less.
    rebuttals:
      - text: Countries that use those licences are threatened with trade penalties, so few dare. The discounts come years late and at the company's pleasure, while patients die waiting.
  - id: temporary
    side: against
    answer_only: true
    label: a temporary monopoly
    claim: Patents expire, and then everyone gets the invention cheaply.
    paraphrases:
      - It's only twenty years.
      - Today's generics were yesterday's patented drugs.
      - An expensive cure is better than no cure.
    rebuttals:
      - text: A patient with cancer cannot wait for a patent to expire, and firms pile up new ones to put off the day. We can pay for the research without locking away the result.
  - id: theft
    side: against
    answer_only: true
    label: copying as theft
    claim: Copying someone's work without permission is stealing.
    paraphrases:
      - You wouldn't steal a car.
      - How would you feel if I took your essay and sold it?
      - Why is a house property but not a novel?
    rebuttals:
      - text: If I take your car you have to walk, but if I sing your song you still have it. What you lose is the power to stop competitors, and nobody else is owed that.
  - id: fair-use
    side: against
    answer_only: true
    label: fair use and libraries
    claim: The law already makes room for learning and sharing.
    paraphrases:
      - Fair use covers education and parody.
      - Libraries lend books for free.
      - Anyone who wants to share can use Creative Commons.
    rebuttals:
      - text: Those exceptions are defences that you must be rich enough to argue in court. They do not get a student past a journal's paywall, and publishers have sued libraries for digital lending.
  - id: rich-countries
    side: against
    answer_only: true
    label: the record of innovative countries
    claim: The most innovative countries have the strongest intellectual property.
    paraphrases:
      - Look at America, Germany and Japan.
      - Patents gave us the Industrial Revolution.
      - China tightened IP once it began inventing.
    rebuttals:
      - text: Countries grow inventive first, and then their leading firms demand protection. Switzerland built its chemical industry while refusing to patent chemicals.
  - id: foreign-copiers
    side: against
    answer_only: true
    label: copying by foreign rivals
    claim: Abolition would hand our inventions to foreign competitors.
    paraphrases:
      - China would copy everything.
      - Companies would move to countries that protect patents.
      - We'd break WTO rules and face sanctions.
    rebuttals:
      - text: A patent stops at the border already, and our firms could still take them out abroad. They would have good reason to build here, where they could use every idea freely.
  - id: state-picks
    side: against
    answer_only: true
    label: the trouble with prizes
    claim: Public funding and prizes cannot replace the market for inventions.
    paraphrases:
      - Who decides what an idea is worth?
      - Taxpayers can't cover all that R and D.
      - Do you want the government choosing which books get written?
    rebuttals:
      - text: We already pay the whole research bill through monopoly prices, with the advertising on top. Public grants gave us the web and most basic science, and fans can go on funding art.
  - id: mrna
    side: against
    answer_only: true
    label: the pandemic vaccines
    claim: Patents gave us the Covid vaccines in record time.
    paraphrases:
      - Pfizer and Moderna wouldn't have bothered without IP.
      - BioNTech raised money on its mRNA patents.
      - The bottleneck was factories and not patents.
    rebuttals:
      - text: Those vaccines grew from decades of public research, and governments ordered the doses in advance. That was a prize in all but name, and it worked.
  - id: piracy
    side: against
    answer_only: true
    label: the damage from piracy
    claim: Piracy shows what happens when work can be copied freely.
    paraphrases:
      - Napster nearly killed the music industry.
      - Nobody pays for what they can get free.
      - Donations won't pay the rent.
    rebuttals:
      - text: File sharing hurt record companies, yet more music was released than ever before. People came back to paying when it became convenient, though the free copies never went away.
  - id: invent-around
    side: against
    answer_only: true
    label: inventing around patents
    claim: Patents push rivals to license an idea or invent something better.
    paraphrases:
      - Just pay for a licence.
      - If you can't copy you have to be original.
      - Without IP we'd get endless knock-offs.
    rebuttals:
      - text: An owner can simply refuse a licence, and then engineers waste years finding a second way to do a solved thing. Progress comes faster from improving the best design.
  - id: credit
    side: against
    answer_only: true
    label: credit for the author
    claim: Without intellectual property, creators would not even get credit for their work.
    paraphrases:
      - Plagiarism would be legal.
      - Anyone could claim they wrote Harry Potter.
      - People deserve recognition for their ideas.
    rebuttals:
      - text: Nobody owns the theory of relativity, and everybody knows whose it is. Credit is kept by public records and reputation, and cheating a buyer about authorship would still be fraud.
