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
      - chain: intellectual property | + creates | patent thickets | - slow | innovation
        because: each part of a new product can have a different owner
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
    impact: If the songs and the software would be made anyway, then we are paying monopoly prices for nothing.
    example: Anyone may copy Linux for free, and firms still pay engineers to improve it.
    rebuttals:
      - kind: shrink
        text: People will write songs and recipes for love, since those are cheap to try. Nobody runs a drug trial or shoots a feature film as a hobby.
      - kind: turn
        text: Before copyright, creators mostly lived on private wealth or a patron's favour. Go back to that, and the rich decide what gets written.
    defence: Costly work can be paid for before it is made, through prizes, advance orders and public grants. Much of our best science is funded that way already.
    question: Why do chefs keep inventing dishes when any rival may copy them?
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
    impact: A parent cannot test baby formula or brake pads in the shop. The name on the box is all that they have to go on.
    rebuttals:
      - kind: deny
        text: Lying about who made a product is fraud, and selling a dangerous one breaks safety law. Both stay illegal when nobody owns a logo.
      - kind: shrink
        text: Much trade mark enforcement is about handbags and football shirts that the buyer knows are copies. That protects a mark-up, and nobody's safety.
    defence: A cheated shopper will not sue a distant factory over one bad charger. The brand's owner is the one with the money and the motive to hunt down fakes, and the trade mark is what lets it.
    question: If any factory may use the same name and packet, how do you know whose medicine you are swallowing?
