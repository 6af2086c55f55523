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
    impact: Only one firm may sell you a given series or match, so it can name its terms. Even people who never pirate gain when it has to earn their custom.
    example: Record labels embraced cheap downloads and streaming only after Napster had upended their business.
    rebuttals:
      - kind: deny
        text: No price is fair enough to compete with the same thing for nothing. A pirate site has none of the costs of making the film, so it is no real competitor.
      - kind: turn
        text: The giants can survive on theme parks and merchandise. It is the small labels and studios that live on sales, so legal piracy leaves the giants with fewer rivals.
    defence: Bottled water competes with the tap, and game shops thrive beside free copies. Firms can sell convenience, once they are made to provide it.
    question: Would the labels ever have offered cheap streaming if nobody had been able to copy?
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
    impact: Honest buyers lose the book or game that they could keep and use offline. They get a rented service that dies when its server does.
    rebuttals:
      - kind: deny
        text: Companies are locking everything down already, with the law on their side. They do it because subscriptions pay, whatever pirates do.
      - kind: turn
        text: When an unlocked copy is legal, every lock drives customers to it. Music shops dropped copy protection for just that reason.
    defence: A program that runs only on the maker's server has no unlocked copy to turn to. Firms that still sell files outright can do so because the law protects them.
    question: Why would any developer release a game that works offline once copying it is legal?
