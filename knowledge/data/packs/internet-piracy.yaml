format: 1
id: internet-piracy
motion: We should legalise internet piracy
topic_side: for
same: [We should legalize internet piracy, We should legalise online piracy, We should legalise digital piracy, We should decriminalise online piracy, We should legalise file sharing, We should allow people to download copyrighted material for free, Pirating films and music should be legal, We support internet piracy, Internet piracy does more good than harm, We should stop punishing illegal downloading]
opposite: [We oppose internet piracy, We should crack down on online piracy, Internet piracy should remain illegal, Internet piracy does more harm than good]
author: model-written
points:
  - id: access
    side: for
    label: access for the poor
    claim: Piracy opens culture and knowledge to people who cannot afford them.
    principle: the-vulnerable/first
    paraphrases:
      - Poor students can't pay for textbooks and journals.
      - Everyone should be able to enjoy films and music whatever their income.
      - Western prices are out of reach in developing countries.
      - Information should be free for all.
    paths:
      - chain: internet piracy | + widens | access to knowledge | + improves | education
        because: one more digital copy costs almost nothing to make
        starts: topic
        ends: good
      - chain: internet piracy | - bypasses | regional restrictions | - limit | access to culture
        because: a shared file reaches countries where the work is never sold
        starts: topic
        ends: good
    impact: A medical student gets the textbook that she could never have bought. Keeping it from her would not have earned its author a penny.
    example: Researchers around the world use Sci-Hub to read papers that their universities cannot afford.
    rebuttals:
      - kind: shrink
        text: Libraries, open access journals and free services with adverts can reach the poor while paying creators. Legal piracy mostly excuses people who could afford to buy.
      - kind: turn
        text: The poor can only copy a textbook that someone was paid to write. Remove the paying readers and there is no next edition for anyone.
    defence: Libraries can lend only the digital books that publishers agree to license, at the publishers' price. Much of the world has no such library at all.
    question: Who is better off when a student who cannot pay goes without the book?
  - id: not-theft
    side: for
    label: copying is not stealing
    claim: Copying a file takes nothing away from its owner.
    paraphrases:
      - Piracy isn't theft because the original is still there.
      - A download is not a lost sale.
      - It is a victimless crime.
      - Sharing a film is no different from lending a book to a friend.
    paths:
      - chain: internet piracy | + multiplies | copies of a work | + spread | enjoyment
        because: the owner keeps the original however many people download it
        starts: topic
        ends: good
    impact: We should punish people only for real harm. Here the law threatens them over a purchase that they might never have made.
    rebuttals:
      - kind: deny
        text: The owner keeps the file and loses the ability to sell it, which was its whole value. Someone who skips a train fare leaves the train behind too.
      - kind: shrink
        text: One copy by someone who would never have paid may cost nothing. Make it legal for all, and the people who would have paid copy it too.
    defence: Libraries and second-hand shops cost authors sales as well, and nobody calls them thieves. Failing to give someone money is different from taking it.
    question: What does a studio have less of after a penniless teenager copies its film?
  - id: exposure
    side: for
    label: finding an audience
    claim: Free sharing wins artists new fans who go on to pay.
    paraphrases:
      - Piracy is free advertising.
      - Musicians make their real money from gigs and merchandise.
      - People try before they buy.
      - Unknown creators get discovered through word of mouth when files spread.
    paths:
      - chain: internet piracy | + builds | fan bases | + drive | ticket sales
        because: people will try an unknown artist when it costs nothing
        starts: topic
        ends: good
      - chain: internet piracy | + spreads | word of mouth | + launches | new artists
        because: people pass on whatever they love to their friends
        starts: topic
        ends: good
    impact: Most artists are held back by obscurity far more than by copying. A stranger who hears one song may be buying tickets for years.
    example: Arctic Monkeys built their early following when fans shared their demos online.
    rebuttals:
      - kind: shrink
        text: New fans help a band that can tour. A novelist or a film editor has no concert to sell, and the copied work was the only product.
      - kind: deny
        text: Artists who want exposure can give their work away already. Legal piracy only affects those who have weighed that bargain and refused it.
    defence: Fans pay for cinema seats, printed books and the next project's crowdfunder, even when a free copy exists. They just have to find the work first.
    question: How many of your favourite artists did you pay for before you had heard them free?
  - id: futile
    side: for
    label: a futile crackdown
    claim: Laws against piracy punish a few people without stopping the copying.
    principle: enforceability/second
    paraphrases:
      - Shut one site and ten mirrors appear.
      - Everybody does it and you can't prosecute them all.
      - Ordinary families get huge fines for a few songs.
      - Chasing downloaders wastes police and court time.
    paths:
      - chain: legalising piracy | - ends | futile prosecutions | - waste | court time
        because: copying a film at home stops being a matter for lawyers
        starts: motion
        ends: good
      - chain: legalising piracy | - stops | threatening legal letters | + cause | needless distress
        because: law firms can no longer demand settlements from ordinary households
        starts: motion
        ends: bad
    impact: An unlucky handful face ruin for what their neighbours do every night. Everyone else learns that the law can be ignored.
    example: The Pirate Bay stayed online after its founders were sent to prison.
    rebuttals:
      - kind: deny
        text: The law keeps piracy awkward and out of the app stores, and that is enough to make most people pay. It need not stop every copy to work.
      - kind: shrink
        text: Unfair fines on home users can be capped, with enforcement aimed at the big sites. That does not require making those sites lawful.
    defence: Piracy fell when cheap streaming arrived, after years of lawsuits had failed. People pay for a good service, and they would go on doing so.
    question: How many more sites must be closed before you accept that closing them does not work?
  - id: preservation
    side: for
    label: works nobody sells
    claim: Piracy keeps alive works that their owners no longer make available.
    paraphrases:
      - Old games and films would be lost without pirates.
      - Streaming services delete shows and you can't buy them anywhere.
      - Lots of content is never released in my country.
      - File sharers are the real archivists of our culture.
    paths:
      - chain: internet piracy | + creates | independent archives | + preserve | cultural heritage
        because: fans keep copies long after a title stops making money
        starts: topic
        ends: good
      - chain: internet piracy | + scatters | backup copies | - prevent | the loss of films
        because: thousands of users hold a title that a studio has deleted
        starts: topic
        ends: bad
    impact: A company can erase part of our culture by switching off a server. By the time the copyright expires, there may be nothing left to copy.
    example: The film Nosferatu survives because copies escaped a court order to destroy it for infringing copyright.
    rebuttals:
      - kind: shrink
        text: Abandoned works need an exception for archives and for titles that are off sale. They do not justify copying a film in its opening week.
      - kind: deny
        text: Pirates mostly share what is popular, and obscure files die when nobody hosts them. Lasting preservation is done by libraries and by owners who can sell a restoration.
    defence: You cannot wait until a work has vanished to allow copying it. It survives only if people were making copies while it was still around.
    question: How am I supposed to pay for a film that nobody will sell me?
  - id: gatekeepers
    side: for
    label: pressure on media giants
    claim: Piracy forces media giants to offer fair prices and better service.
    principle: market-power/first
    paraphrases:
      - Copyright enriches labels and studios rather than artists.
      - We only got Spotify because of Napster.
      - You need five subscriptions just to watch what you want.
      - Greedy corporations would charge anything without competition from pirates.
    paths:
      - chain: internet piracy | - weakens | media monopolies | + drive up | prices
        because: customers who are overcharged have somewhere else to go
        starts: topic
        ends: bad
      - chain: internet piracy | + spurs | convenient legal services | + benefit | paying customers
        because: studios must offer something easier than a free download
        starts: topic
        ends: good
    impact: Only one firm may sell you a given series or match, so it can name its terms. Even people who never pirate gain when it has to earn their custom.
    example: Record labels embraced cheap downloads and streaming only after Napster had upended their business.
    rebuttals:
      - kind: deny
        text: No price is fair enough to compete with the same thing for nothing. A pirate site has none of the costs of making the film, so it is no real competitor.
      - kind: turn
        text: The giants can survive on theme parks and merchandise. It is the small labels and studios that live on sales, so legal piracy leaves the giants with fewer rivals.
    defence: Bottled water competes with the tap, and game shops thrive beside free copies. Firms can sell convenience, once they are made to provide it.
    question: Would the labels ever have offered cheap streaming if nobody had been able to copy?
  - id: remix
    side: for
    label: remixes and fan works
    claim: Free copying lets people build new art out of old.
    paraphrases:
      - Copyright strangles remixes, mods and fan edits.
      - Hip hop was built on sampling without permission.
      - Every artist learns by taking from what came before.
    paths:
      - chain: internet piracy | + feeds | remix culture | + produces | new art
        because: beginners can work with songs and films they could never license
        starts: topic
        ends: good
    impact: A studio can pay lawyers to clear a clip, and a teenager cannot. The law decides who gets to make things, and it chooses those who are already rich.
    rebuttals:
      - kind: deny
        text: Downloading a whole film to watch it creates nothing. We can widen the exceptions for sampling and parody without legalising plain copying.
      - kind: turn
        text: The remixer would lose her own work in the same way. Any big firm could take it, publish it and pay her nothing.
    defence: Exceptions protect only those who can afford to argue them in court. And you cannot remix a library that you were never able to get hold of.
    question: How much early hip hop would exist if every sample had needed permission?
  - id: snooping
    side: for
    label: spying on downloaders
    claim: Enforcing piracy laws means spying on and censoring the internet.
    paraphrases:
      - To catch downloaders you have to monitor everybody's connection.
      - Upload filters and site blocking take down legal stuff too.
      - Copyright claims get abused to silence critics.
    paths:
      - chain: legalising piracy | - removes | copyright filters | - suppress | lawful speech
        because: websites no longer have to police every file that users share
        starts: motion
        ends: good
    impact: A private message and a pirated song travel down the same wire. Nobody can check for the one without being able to look at the other.
    example: Wikipedia went dark for a day in protest at an American anti-piracy bill.
    rebuttals:
      - kind: deny
        text: Enforcement goes after big public sites that advertise what they offer. Closing them needs no look at anybody's messages.
      - kind: shrink
        text: A mistaken takedown can be appealed, and we can fine those who make false claims. That is a small repair, and no reason to strip every creator of protection.
    defence: Each closed site comes back somewhere more private, and the industry then asks for power to follow it. The blocking tools are soon borrowed for other purposes.
    question: How would you stop two friends from sharing a file without watching what they send?
  - id: science
    side: for
    label: paywalled research
    claim: Piracy frees research that the public has already paid for.
    principle: the-vulnerable/first
    paraphrases:
      - Sci-Hub is how scientists in poor countries read papers.
      - Journals don't pay the authors and then charge a fortune.
      - Doctors shouldn't hit a paywall when they look up a treatment.
    paths:
      - chain: internet piracy | - breaks down | journal paywalls | - hold back | scientific progress
        because: one reader with a subscription can share a paper with everyone
        starts: topic
        ends: good
    impact: The author is not paid by the journal and wants to be read. The only loser is a publisher that charges us for work that our taxes funded.
    example: Researchers all over the world use Sci-Hub to read papers that their libraries cannot afford.
    rebuttals:
      - kind: deny
        text: Funders can require research to be published openly, and many now do. That frees the papers without touching a novelist's income.
      - kind: shrink
        text: Journal articles are a special case, because their authors have salaries. Most piracy is of films, music and sport, whose makers live on sales.
    defence: Open publishing covers some new papers, and often charges the author instead. Generations of earlier work are still locked up, and only the pirates have opened them.
    question: Why should a doctor have to pay to read research that her own taxes funded?
  - id: malware
    side: for
    label: safe downloads
    claim: Legalising piracy would protect users from scams and malware.
    paraphrases:
      - Illegal sites are full of viruses because they are run by crooks.
      - If it were legal, libraries and trusted sites would host the files.
      - The ban just hands the traffic to criminal gangs.
    paths:
      - chain: legalising piracy | - displaces | criminal download sites | - endanger | users' security
        because: libraries and reputable hosts could offer clean copies openly
        starts: motion
        ends: good
    impact: Millions download anyway, and many of them are children on the family computer. The law makes sure that they get their files from the least honest people online.
    rebuttals:
      - kind: deny
        text: Safe copies are on offer already, from the people who made the work. Anyone who fears a virus can use a lawful service or a library.
      - kind: turn
        text: The seediness of pirate sites is what keeps most people paying. Make the free copy safe and respectable, and the paying audience goes too.
    defence: Those who cannot pay are not choosing between a pirate site and a subscription. Leaving them to be robbed is a cruel way to keep others in line.
    question: Should a teenager's punishment for copying a game be the theft of his parents' bank details?
  - id: fair-pay
    side: against
    label: paying creators
    claim: Creators have a right to be paid by those who enjoy their work.
    principle: wealth-distribution/second
    paraphrases:
      - Piracy is stealing, plain and simple.
      - Artists deserve to earn a living from what they make.
      - You wouldn't expect a plumber to work for free.
      - It is their intellectual property and taking it is freeloading.
    paths:
      - chain: internet piracy | - cuts | royalties | + support | working writers
        because: a reader with a free copy has no reason to buy one
        starts: topic
        ends: good
    impact: A writer may give years to one book. Legal piracy lets everyone have the benefit of those years while she alone bears the cost.
    rebuttals:
      - kind: deny
        text: We enjoy recipes, jokes and borrowed books without paying their makers each time. Effort earns no right to control every copy that other people make.
      - kind: shrink
        text: Most creators see only a sliver of each sale. A levy on broadband, shared out by popularity, could pay them while leaving people free to copy.
    defence: A small royalty is a reason to get artists a better share, and you offer them none. Even their advance exists only because the publisher has something to sell.
    question: Which other workers should be paid only when the customer feels like it?
  - id: investment
    side: against
    label: funding new work
    claim: Nobody will finance costly films and games that anyone may legally copy.
    principle: innovation/first
    paraphrases:
      - There would be no incentive to create anything.
      - Why would anyone pay if the free version is legal?
      - Studios couldn't earn back their budgets.
      - We would end up with fewer and worse movies, books and software.
    paths:
      - chain: legalising piracy | - deters | investment | + sustains | creative work
        because: a free app could lawfully offer every release on its first day
        starts: motion
        ends: good
      - chain: legalising piracy | - shrinks | publishers' advances | + pay for | years of writing
        because: nobody can expect to earn back money spent on a book
        starts: motion
        ends: good
    impact: The loss is the series that is never commissioned and the game that is never built. Free access is worth little when there is nothing new to have.
    rebuttals:
      - kind: deny
        text: Almost everything has been free to pirate for years, and more films, songs and games are made than ever. The predicted collapse keeps failing to arrive.
      - kind: shrink
        text: Films earn from cinemas and games from online play, and a copied file replaces neither. Investors would change how they charge.
    defence: Today's industry survives because piracy is unlawful and clumsy. Put a polished, legal, free service on every television and the subscribers who fund it all will leave.
    question: Who would put up the budget for a drama that a rival may give away on release day?
  - id: jobs
    side: against
    label: jobs behind the scenes
    claim: Piracy destroys the jobs of ordinary workers in the creative industries.
    principle: jobs-and-growth/second
    paraphrases:
      - It hurts camera crews and sound engineers and not just rich stars.
      - The economy loses sales and tax revenue.
      - Cinemas and bookshops would close.
      - Studios lay off staff when their income falls.
    paths:
      - chain: internet piracy | - shrinks | production budgets | + support | jobs
        because: every viewer who stops paying leaves less for the next project
        starts: topic
        ends: good
      - chain: internet piracy | - empties | cinemas | + employ | local staff
        because: people can watch a new release at home for nothing
        starts: topic
        ends: good
    impact: The star keeps his fee when a budget is cut. The set builder, the translator and the trainee are the ones who are not called back.
    example: Recorded music revenues fell for more than a decade after file sharing took off.
    rebuttals:
      - kind: deny
        text: Money not spent on downloads does not vanish. It goes on gigs, nights out and other things that employ people too.
      - kind: shrink
        text: Claims of lost jobs tend to count each download as a lost purchase. Most pirates take far more than they could ever have bought.
    defence: It takes only some viewers to stop paying for a production to become a loss. People still want the work, so these jobs would go only because the customers may skip the bill.
    question: Who pays the sound engineer when nobody has to pay for the record?
  - id: independents
    side: against
    label: small independent creators
    claim: Piracy hits small independent creators hardest.
    principle: the-vulnerable/second
    paraphrases:
      - Indie developers need every single sale to survive.
      - Disney can absorb the loss but a first-time author can't.
      - Only the rich could afford to be artists.
      - Niche and risky projects are the first to be dropped.
    paths:
      - chain: internet piracy | - ruins | independent creators | + sustain | cultural diversity
        because: a few lost sales can wipe out a thin margin
        starts: topic
        ends: good
      - chain: internet piracy | - discourages | backing for newcomers | + brings in | fresh voices
        because: labels with falling sales stick to their safest stars
        starts: topic
        ends: good
    impact: Those without family money give up after the first book or game. We are left with franchises that sell toys, and hobbyists who can afford to work unpaid.
    rebuttals:
      - kind: deny
        text: Piracy is concentrated on hits. Fans feel loyal to a small creator, and many pay through crowdfunding for work that they could have free.
      - kind: shrink
        text: An independent creator cannot afford to sue anyone as it is. Piracy law protects the firms with legal departments, so she has little to lose.
    defence: A lone author can get a stolen book removed from a major shop with one notice, because the law is behind her. Tips support a few charming celebrities and not the rest.
    question: What does a novelist with no tour and no merchandise have left to sell?
  - id: profiteers
    side: against
    label: profits for pirate sites
    claim: Legal piracy would hand creators' earnings to websites that make nothing.
    paraphrases:
      - Pirate sites get rich on adverts from other people's work.
      - Big tech would host everything and pay no royalties.
      - The money goes to shady operators who push scams and malware.
      - It isn't sharing when a middleman is cashing in.
    paths:
      - chain: legalising piracy | + rewards | free-riding platforms | - drain | creators' incomes
        because: a site that pays no royalties can undercut every site that does
        starts: motion
        ends: good
      - chain: legalising piracy | + enriches | technology giants | - squeeze out | independent publishers
        because: the biggest platforms could sell advertising around everyone else's work
        starts: motion
        ends: good
    impact: The audience still pays, with its attention and its data. All that changes is that the money stops at whoever owns the server.
    example: Megaupload made its founder rich from adverts and subscriptions while hosting pirated films.
    rebuttals:
      - kind: turn
        text: Pirate sites profit because the ban keeps honest rivals out. Make sharing legal and libraries and volunteers would do it without the adverts or the malware.
      - kind: shrink
        text: We can let people share freely and still forbid selling other people's work. The profiteer and the fan are easy to tell apart.
    defence: A platform need not sell the file to profit from it. It lets its users do the sharing, and sells the crowd to advertisers.
    question: Why should the site that hosts a film earn more from it than the people who made it?
  - id: lock-down
    side: against
    label: tighter digital locks
    claim: Without legal protection, companies would lock their work behind harsher technical controls.
    paraphrases:
      - We would get even worse DRM.
      - Every game would become always-online and full of microtransactions.
      - Software would only run in the cloud so you could never own it.
      - Studios would keep films in cinemas and never release them at home.
    paths:
      - chain: legalising piracy | + encourages | digital locks | - restrict | consumer choice
        because: firms can then earn only from what cannot be copied
        starts: motion
        ends: good
      - chain: legalising piracy | + encourages | online-only products | - undermine | real ownership
        because: a game kept on the maker's server cannot be copied
        starts: motion
        ends: good
    impact: Honest buyers lose the book or game that they could keep and use offline. They get a rented service that dies when its server does.
    rebuttals:
      - kind: deny
        text: Companies are locking everything down already, with the law on their side. They do it because subscriptions pay, whatever pirates do.
      - kind: turn
        text: When an unlocked copy is legal, every lock drives customers to it. Music shops dropped copy protection for just that reason.
    defence: A program that runs only on the maker's server has no unlocked copy to turn to. Firms that still sell files outright can do so because the law protects them.
    question: Why would any developer release a game that works offline once copying it is legal?
  - id: consent
    side: against
    label: a creator's control
    claim: Creators have the right to decide how and when their work is released.
    paraphrases:
      - It's my song so it's my choice whether to give it away.
      - Leaks put out unfinished work without consent.
      - Artists who want to share for free can already do that.
    paths:
      - chain: legalising piracy | + encourages | leaks of unfinished work | - undermine | artistic control
        because: anyone who obtains a draft could lawfully spread it
        starts: motion
        ends: good
    impact: Someone may spend years on a book and care deeply about the form in which it appears. You would give that decision to whoever gets hold of the file.
    example: Stephenie Meyer set a novel aside for years after her draft was leaked online.
    rebuttals:
      - kind: deny
        text: An author chooses whether to publish, and stealing a private draft would still be a crime. Once the work is out, she has no claim to choose its readers.
      - kind: shrink
        text: Most creators sign that control away in their first contract. It is a corporation that decides, and often it decides to bury the work.
    defence: Signing a contract is a choice, and she is paid for it. You would take the same thing from her with no choice and no payment.
    question: If an artist asks you not to copy her work, why should your wish count for more than hers?
  - id: legal-services
    side: against
    label: affordable legal services
    claim: Legal piracy would destroy the cheap services that finally got people paying.
    paraphrases:
      - Why would anyone keep Netflix or Spotify if the same thing were free?
      - Honest customers would feel like fools.
      - Cinemas and bookshops can't compete with free and legal.
    paths:
      - chain: legalising piracy | - undercuts | subscription services | + fund | new films and music
        because: a free rival could copy the whole catalogue and the convenience
        starts: motion
        ends: good
    impact: For the price of one album a month, people now hear nearly everything, and the makers get a share. That bargain cannot survive a lawful rival that pays nobody.
    rebuttals:
      - kind: turn
        text: Those services exist because piracy forced the industry to offer them. Keep the pressure on and they will stay cheap and good.
      - kind: deny
        text: Almost everything is free on a pirate site today, and people still subscribe. They pay for ease, and because they want the makers to carry on.
    defence: They pay because piracy is awkward, risky and known to be wrong. You would remove all three reasons on the same day.
    question: What could a paid service offer that a legal free one could not copy by the next morning?
  - id: software
    side: against
    label: software and textbooks
    claim: Legal piracy would remove the income that keeps software and reference works up to date.
    principle: innovation/first
    paraphrases:
      - Programmers can't go on tour.
      - Who writes the next textbook if nobody buys this one?
      - Every company would just copy its software instead of paying for updates.
    paths:
      - chain: legalising piracy | - cuts off | licence income | + pays for | security updates
        because: even rich businesses could copy their software for nothing
        starts: motion
        ends: good
    impact: Nobody writes payroll software or revises an anatomy textbook for fame. It is dull, skilled work, and we all rely on someone being paid to do it.
    rebuttals:
      - kind: deny
        text: Much of the internet runs on Linux, which anyone may copy. Firms pay for support and improvements, and that keeps the programmers employed.
      - kind: shrink
        text: Software is increasingly sold as an online service that cannot be copied. Textbooks are mostly written by academics who already have salaries.
    defence: Free software thrives where big firms happen to need it, and even there vital parts are left to unpaid volunteers. Most specialist tools have no such sponsor.
    question: Who pays to fix a program that every customer may lawfully take for nothing?
  - id: sponsors
    side: against
    label: art run by sponsors
    claim: Without sales, creators would depend on advertisers and rich patrons.
    paraphrases:
      - Every film would be stuffed with product placement.
      - Only people with trust funds could afford to write.
      - Musicians would have to become influencers selling merchandise.
    paths:
      - chain: legalising piracy | + increases | reliance on sponsors | - erodes | artistic independence
        because: creators can no longer charge the audience for the work itself
        starts: motion
        ends: good
    impact: Selling copies is what freed writers from flattering a lord. Take that away, and whatever offends the people with money will not get made.
    rebuttals:
      - kind: deny
        text: Fans already pay creators directly for work that anyone can have free. A crowd of small supporters is the least bossy patron there is.
      - kind: shrink
        text: Labels and studios already tell artists what to make, and most artists earn little from copies. They would lose an independence that they never had.
    defence: Tips reward those who are good at being liked online, and only a sliver of any audience gives. A shy novelist needs to be able to sell the novel.
    question: Which brand is going to sponsor a book that exposes brands?
  - id: no-lost-sale
    side: for
    answer_only: true
    label: downloads and lost sales
    claim: Most pirates would never have bought the work anyway.
    paraphrases:
      - A download is not a lost sale.
      - Broke students weren't going to pay either way.
      - The industry's loss figures are made up.
    rebuttals:
      - text: Some would not have paid, but your law cannot be kept for them alone. It makes the same offer to everyone who pays today.
  - id: tours
    side: for
    answer_only: true
    label: concerts and merchandise
    claim: Creators can earn their living in other ways than selling copies.
    paraphrases:
      - Musicians make their money from touring and merch.
      - Fans will support them on Patreon.
      - Radiohead let people pay what they wanted.
    rebuttals:
      - text: That works for performers who are already famous. A novelist or a film editor has no tour, and should not need to sell shirts to be paid for the work itself.
  - id: middlemen
    side: for
    answer_only: true
    label: money for middlemen
    claim: Copyright income goes to corporations instead of artists.
    paraphrases:
      - Record labels keep nearly all of it.
      - Spotify pays musicians fractions of a penny.
      - Disney isn't going to miss my ten quid.
    rebuttals:
      - text: If artists get too small a share, the cure is a better contract. You would make their share nothing, and remove the one thing that they have to bargain with.
  - id: personal-only
    side: for
    answer_only: true
    label: personal sharing only
    claim: Only non-commercial sharing would be made legal.
    paraphrases:
      - Selling pirated copies would still be a crime.
      - I'm just talking about downloading for personal use.
      - Companies that profit from it could still be sued.
    rebuttals:
      - text: Personal use is the whole market for a film or a novel. It makes no difference to the author whether the site that gave her book to everyone made a profit.
  - id: levy
    side: for
    answer_only: true
    label: a levy for creators
    claim: A levy or public fund could pay creators while sharing is free.
    paraphrases:
      - Put a small fee on broadband and share it out by downloads.
      - Some countries taxed blank tapes to pay musicians.
      - Fund culture like the BBC and let everyone copy it.
    rebuttals:
      - text: Then a pensioner who downloads nothing pays for those who take everything. Officials would fix the income of every artist, using download counts that anyone could rig.
  - id: like-libraries
    side: for
    answer_only: true
    label: the comparison with libraries
    claim: Sharing files is no different from lending a book.
    paraphrases:
      - Libraries let people read for free and authors survive.
      - Is it stealing when I lend a friend a DVD?
      - Second-hand shops don't pay the creator either.
    rebuttals:
      - text: A library buys its copies and lends each to one reader at a time. A single upload supplies the whole world for ever, from one sale.
  - id: record-profits
    side: for
    answer_only: true
    label: thriving industries
    claim: The entertainment industries have thrived despite widespread piracy.
    paraphrases:
      - They said home taping would kill music.
      - Game of Thrones was the most pirated show and a massive hit.
      - More films and songs come out now than ever.
    rebuttals:
      - text: They have survived while piracy was illegal and most people paid. Recorded music lost much of its income after Napster, and recovered only as paying came back.
  - id: long-copyright
    side: for
    answer_only: true
    label: endless copyright
    claim: Copyright has been stretched far beyond what creators need.
    paraphrases:
      - It lasts for decades after the author is dead.
      - Disney lobbied to keep Mickey Mouse locked up.
      - The system protects monopolies and starves the public domain.
    rebuttals:
      - text: I would happily shorten copyright. The things that people pirate are mostly this year's films and games, which even the shortest term would cover.
  - id: too-many-services
    side: for
    answer_only: true
    label: too many subscriptions
    claim: People pirate because the legal options are so bad.
    paraphrases:
      - Piracy is a service problem.
      - You need six subscriptions to watch everything.
      - The show isn't even available in my country.
    rebuttals:
      - text: A poor service is a reason to cancel it, and nobody is owed a particular television series. Your law would also strip the makers who sell everywhere at a fair price.
  - id: not-owning
    side: for
    answer_only: true
    label: purchases that vanish
    claim: Companies take away digital works that customers have paid for.
    paraphrases:
      - If buying isn't owning then piracy isn't stealing.
      - They can delete films from my library whenever they like.
      - Pirates get a better copy than people stuck with DRM.
    rebuttals:
      - text: Then give buyers a legal right to keep and back up what they bought. That is no reason to give the same thing to people who never bought it.
  - id: love-of-it
    side: for
    answer_only: true
    label: creating for love
    claim: People would go on creating without copyright income.
    paraphrases:
      - Real artists do it for passion.
      - Shakespeare and Bach had no copyright.
      - Look at Wikipedia, fan fiction and open source.
    rebuttals:
      - text: People will always write songs in their spare time. A feature film or a deeply researched book takes years of full-time work, and passion does not pay the rent for those years.
  - id: ideas-unowned
    side: for
    answer_only: true
    label: owning ideas
    claim: Nobody should be able to own ideas or information.
    paraphrases:
      - Information wants to be free.
      - Culture belongs to all of us.
      - Intellectual property is just artificial scarcity.
    rebuttals:
      - text: Ideas are free already, and anyone may write about a school for wizards. Copyright covers only the particular work that somebody laboured to make, which would not exist without them.
  - id: plain-theft
    side: against
    answer_only: true
    label: piracy as theft
    claim: Piracy is stealing, whether or not the thing is physical.
    paraphrases:
      - You wouldn't steal a car.
      - It's no different from shoplifting a DVD.
      - Taking something without paying is theft.
    rebuttals:
      - text: When a thing is stolen, its owner no longer has it. After a copy is made she has everything that she had before, and has at most missed a sale that might never have happened.
  - id: cheap-already
    side: against
    answer_only: true
    label: cheap legal options
    claim: Legal entertainment is already cheap or free.
    paraphrases:
      - Spotify and YouTube cost nothing with adverts.
      - Just go to the library.
      - Streaming is a few pounds a month so there's no excuse.
    rebuttals:
      - text: It is cheap if you have a rich country's wage, a bank card and a good library nearby. Much of the world has none of those, and many books and films are on no service at all.
  - id: exposure-rent
    side: against
    answer_only: true
    label: being paid in exposure
    claim: Exposure does not pay a creator's bills.
    paraphrases:
      - You can't pay rent with new fans.
      - People who get it free don't come back and buy it.
      - Free publicity is worthless if the next album gets pirated too.
    rebuttals:
      - text: Most artists' trouble is that nobody has heard of them. The keenest downloaders are often the keenest buyers of tickets and special editions, and they have to find you first.
  - id: still-wrong
    side: against
    answer_only: true
    label: laws that are often broken
    claim: A law is worth keeping even when many people break it.
    paraphrases:
      - We don't legalise speeding because everyone does it.
      - Hard to enforce doesn't mean it should be allowed.
      - The ban still puts most people off.
    rebuttals:
      - text: Speeders are caught every day, and even they agree that there should be a limit. File sharing is done in private by people who see no wrong in it, so punishment is a lottery.
  - id: reform-copyright
    side: against
    answer_only: true
    label: reforming copyright
    claim: We should reform copyright instead of legalising piracy.
    paraphrases:
      - Shorten the terms and widen fair use.
      - Make an exception for students and abandoned games.
      - Regional pricing would fix the access problem.
    rebuttals:
      - text: Reformers have asked for that for decades, and the terms have mostly grown longer. Narrow exceptions need a lawyer to use, while a simple right to share needs nobody's permission.
  - id: napster
    side: against
    answer_only: true
    label: the Napster years
    claim: The Napster years showed what free copying does to an industry.
    paraphrases:
      - Music revenue collapsed when file sharing took off.
      - Record shops closed everywhere.
      - Piracy costs the economy billions a year.
    rebuttals:
      - text: What collapsed was the business of selling a whole disc to someone who wanted one song. People spent the money on concerts and other things, and more music was released than before.
  - id: not-a-need
    side: against
    answer_only: true
    label: entertainment as a luxury
    claim: Nobody is entitled to free entertainment.
    paraphrases:
      - If you can't afford it go without.
      - A Marvel film isn't a human right.
      - Most pirates could pay and just don't want to.
    rebuttals:
      - text: Going without helps nobody, since the maker earns nothing either way. And the same law locks up the textbooks and the culture that people need in order to take part in life.
  - id: free-riders
    side: against
    answer_only: true
    label: free riding
    claim: Piracy only works while other people keep paying.
    paraphrases:
      - Pirates are freeloading on honest customers.
      - If everyone did it there would be nothing left to pirate.
      - The rest of us pay higher prices to cover them.
    rebuttals:
      - text: A download adds nothing to anyone's bill, and firms charge what the market will bear regardless. People who could get it free already choose to pay for what they love.
  - id: treaties
    side: against
    answer_only: true
    label: copyright treaties
    claim: Legalising piracy would break treaties and invite retaliation.
    paraphrases:
      - We signed the Berne Convention.
      - America would hit us with trade sanctions.
      - Other countries would stop protecting our artists.
    rebuttals:
      - text: Treaties leave some room for private copying, and they can be renegotiated. Switzerland allows personal downloading and still trades with the world.
  - id: dodgy-sites
    side: against
    answer_only: true
    label: dangerous pirate sites
    claim: Pirate sites spread malware and fund criminals.
    paraphrases:
      - You get viruses from torrents.
      - Illegal streams steal your card details.
      - Organised gangs run those services.
    rebuttals:
      - text: Criminals run those sites because nobody else is allowed to. Make sharing lawful and people will get their files from libraries and hosts with a name to protect.
  - id: work-for-free
    side: against
    answer_only: true
    label: working for nothing
    claim: Nobody else is expected to work for nothing.
    paraphrases:
      - Would you do your job unpaid?
      - How would you feel if you spent years on a book and everyone took it?
      - You pay your plumber so pay your musician.
    rebuttals:
      - text: A plumber is paid once for the job, and not whenever someone turns on the tap. Creators can be paid for making and performing too, through commissions, backers and tickets.
  - id: slippery-ip
    side: against
    answer_only: true
    label: other intellectual property
    claim: Legalising piracy would undermine all intellectual property.
    paraphrases:
      - What's next, patents and trademarks?
      - Why not allow counterfeit handbags and medicines too?
      - It teaches people that ideas are there for the taking.
    rebuttals:
      - text: A counterfeit deceives its buyer, and patents govern what firms may manufacture. Someone sharing a song deceives nobody, and those laws can stay exactly as they are.
