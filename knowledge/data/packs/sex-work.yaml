format: 1
id: sex-work
motion: We should legalise sex work
topic_side: for
same:
  - We should legalize sex work
  - We should legalise prostitution
  - We should legalize prostitution
  - We should decriminalise sex work
  - We should decriminalize sex work
  - We should decriminalise prostitution
  - We should decriminalize prostitution
  - We should legalise and regulate prostitution
  - We should legalise and regulate sex work
  - We should legalise the sex trade
  - We should legalise buying and selling sex
  - We should legalise brothels
  - We should allow prostitution
  - Sex work should be legal
  - Prostitution should be legal
  - Prostitution should be legalized
  - We support legalising sex work
  - We support the legalization of prostitution
opposite:
  - We should ban sex work
  - We should ban prostitution
  - We should criminalise sex work
  - We should criminalize prostitution
  - We should outlaw prostitution
  - We should abolish prostitution
  - We should ban the sex trade
  - We should ban paying for sex
  - We should keep prostitution illegal
  - We should not legalise sex work
  - Sex work should be illegal
  - Prostitution should be illegal
  - Prostitution should remain illegal
  - We oppose legalising sex work
  - We oppose the legalization of prostitution
author: model-written
points:
  - id: safety
    side: for
    label: safety from violence
    claim: Legal sex workers can get police protection from violent clients.
    principle: black-market/second
    paraphrases:
      - Prostitutes can't report rape or assault for fear of being arrested.
      - Working together indoors is much safer than working the street alone.
      - Predators target sex workers because they know nobody will call the police.
      - Legal brothels can have guards, panic buttons and client screening.
    paths:
      - chain: legalising sex work | + encourages | crime reporting | - deters | violence against women
        because: a worker can call the police without incriminating herself
        starts: motion
        ends: bad
    impact: Violent men choose victims who dare not report them. Each attack that goes unreported leaves that man free to book somebody else.
    example: Canada's Supreme Court struck down prostitution laws because they stopped sex workers from taking steps to stay safe.
    rebuttals:
      - kind: deny
        text: The danger comes from being alone behind a closed door with a man who has paid. Women have been murdered in legal brothels, and the police arrive only afterwards.
      - kind: shrink
        text: A sex worker can call the police safely as soon as selling is no longer a crime. That does not require making pimps and buyers legal too.
    defence: While the buyer is a criminal, he will not give his name or meet anywhere visible. The worker loses her chance to check him, and is pushed into the very places where nobody can help.
    question: Who is made safer when two women who share a flat for protection can be charged with keeping a brothel?
  - id: own-body
    side: for
    label: consenting adults
    claim: Consenting adults have the right to exchange sex for money.
    principle: objectification/first
    paraphrases:
      - It's her body and her choice how she earns a living.
      - Prostitution is a victimless crime.
      - The government has no business in people's bedrooms.
      - If sex is legal for free it should be legal for a fee.
    impact: A ban tells a grown woman that her yes does not count, and that the state knows better than she does which reasons for sex are good enough.
    rebuttals:
      - kind: deny
        text: When the alternative is eviction or withdrawal, agreeing to sex is hardly a free choice. The money is there precisely because she does not want him.
      - kind: outweigh
        text: Some people do sell sex freely, but the market opened for them is open for the desperate too. Their liberty counts for less than the harm to those who cannot walk away.
    defence: Needing the money does not cancel consent, or no cleaner or miner ever agreed to a shift. Someone with few options is not helped by losing the one that she judged best.
    question: Why does sex that is lawful for any other reason become a crime when the reason is money?
  - id: sexual-health
    side: for
    label: sexual health
    claim: A legal sex trade would reduce the spread of sexually transmitted infections.
    principle: public-health/first
    paraphrases:
      - Licensed brothels can require condoms and regular testing.
      - It would cut HIV and other STDs.
      - Sex workers could be honest with their doctors.
      - Police use condoms as evidence so people stop carrying them.
    paths:
      - chain: legalising sex work | + promotes | condom use | - prevents | HIV transmission
        because: workers can state their terms openly and clinics can reach them
        starts: motion
        ends: bad
    impact: An infection does not stay between worker and client. It goes home to partners who never knew that they were at risk.
    example: Nevada's licensed brothels require condoms and regular testing by law.
    rebuttals:
      - kind: deny
        text: Brothel health checks test the worker and never the client. No inspector is in the room when he offers extra to go without a condom.
      - kind: shrink
        text: Clinics can give sex workers free condoms and confidential tests under any law. Those most at risk of infection, such as people who inject drugs, would stay outside licensed premises anyway.
    defence: A worker can refuse unsafe sex when she has a manager at the door and the law behind her. A clinic's free condoms are little use if carrying them can get her arrested.
    question: How does it help public health when a condom in a handbag is evidence of a crime?
  - id: labour-rights
    side: for
    label: rights at work
    claim: Legal status would give sex workers the same employment rights as anyone else.
    paraphrases:
      - Sex work is work and should be treated like any other job.
      - They could have contracts, unions, sick pay and pensions.
      - Workers could take an exploitative brothel owner to court.
      - They would pay tax and get benefits like the rest of us.
    paths:
      - chain: legalising sex work | + extends | labour rights | - curb | exploitation
        because: a court can hold a lawful brothel to its contracts
        starts: motion
        ends: bad
    impact: A worker who can sue, bank her pay and prove her income can leave a bad manager. Without those things, she takes whatever terms he sets.
    example: In New Zealand, a sex worker took a brothel operator to a tribunal for sexual harassment and won damages.
    rebuttals:
      - kind: deny
        text: Legal brothels rent out rooms and call the women self-employed, so the rights never arrive. Germany offered sex workers employment contracts, and hardly any were signed.
      - kind: turn
        text: Employment gives rights to the boss as well. Make sex a job, and a manager gains a lawful interest in how many men she sees and what she will do with them.
    defence: New Zealand's law lets a worker refuse any client at any moment, whatever her contract says. Even a self-employed worker can sue for her money, which she cannot do in an illegal trade.
    question: Where does a sex worker go today when her manager keeps her wages?
  - id: underground
    side: for
    label: taking it from criminals
    claim: Banning prostitution only drives it underground, where criminals control it.
    principle: black-market/second
    paraphrases:
      - It's the oldest profession and it will happen whatever the law says.
      - Legalising it would put pimps and gangs out of business.
      - Trafficking victims are easier to spot in a regulated industry.
      - Police could go after forced prostitution instead of consenting adults.
    paths:
      - chain: banning sex work | + empowers | criminal pimps | + drive | forced prostitution
        because: only lawbreakers will supply rooms and protection to an illegal trade
        starts: opposite
        ends: bad
    impact: The people best placed to notice a trafficked woman are other workers and clients. Make them criminals, and they keep quiet about her.
    rebuttals:
      - kind: deny
        text: Criminals do not leave the sex trade when it becomes legal, they get a licence. Amsterdam closed many of its lawful windows over links to organised crime.
      - kind: shrink
        text: Prostitution can never go very far underground, because it has to advertise. If the buyers can find it, so can the police.
    defence: Amsterdam could close those premises because it knew where they were and who owned them. An illegal brothel has no licence to lose and no inspector to let in.
    question: Which country has got rid of prostitution by banning it?
  - id: criminal-records
    side: for
    label: records and stigma
    claim: Prosecuting sex workers makes it harder for them to leave the trade.
    principle: criminal-deterrence/second
    paraphrases:
      - A soliciting conviction stops you ever getting another job.
      - Women go back on the street to pay their fines.
      - Arresting prostitutes punishes the poor and vulnerable.
      - Criminalising it adds to the stigma that keeps people trapped.
    paths:
      - chain: banning sex work | + creates | criminal records | - block | routes into other work
        because: the seller on the street is the easiest person to arrest
        starts: opposite
        ends: good
    impact: Years after she stopped, a soliciting conviction can still cost a woman a job in a care home, a tenancy or custody of her child.
    rebuttals:
      - kind: shrink
        text: Sparing sellers a record needs only that we stop prosecuting sellers. Sweden does that while still punishing buyers and pimps.
      - kind: turn
        text: Once selling sex counts as an ordinary job, the state sees no reason to fund ways out of it. Leaving gets harder when nobody thinks that there is anything to leave.
    defence: Where only buying is a crime, the seller is still watched, evicted by a landlord who fears a pimping charge, or deported. She is punished in all but name.
    question: How do you expect a woman to pay her fine for soliciting?
  - id: trafficking
    side: against
    label: sex trafficking
    claim: A legal sex trade attracts more human trafficking.
    principle: black-market/first
    paraphrases:
      - Demand goes up and traffickers bring in women to meet it.
      - Legal brothels are a front for forced prostitution.
      - Look at the trafficking in Germany and the Netherlands.
      - There are never enough willing workers so the rest are coerced.
    paths:
      - chain: legalising sex work | + raises | demand for paid sex | + fuels | human trafficking
        because: men who feared arrest can now buy without risk
        starts: motion
        ends: bad
    impact: A woman brought in on a false promise, with her passport taken, is raped for profit every day. From the street, her room looks like any other lawful business.
    example: The owner of Paradise, a large legal brothel in Germany, was jailed for aiding human trafficking.
    rebuttals:
      - kind: turn
        text: A trafficker's strongest hold is telling his victim that the police will treat her as a criminal. Make the trade legal, and she and everyone around her can turn him in.
      - kind: deny
        text: More trafficking cases on record can simply mean that more are being found. Where brothels are inspected, victims are counted who would elsewhere stay hidden.
    defence: A woman whose family is being threatened tells the inspector that she is there by choice. With the brothel itself lawful, the police then have no grounds to go further.
    question: When a bigger market needs more women than volunteer, where do you think the rest come from?
  - id: desperation
    side: against
    label: consent under desperation
    claim: Prostitution exploits people who are too desperate to refuse.
    principle: freedom-of-choice/second
    paraphrases:
      - Most women sell sex because of poverty, addiction or past abuse.
      - It isn't real consent if you need the money to eat.
      - Nobody with other options dreams of being a prostitute.
      - Legalising it lets richer men prey on the most vulnerable.
    paths:
      - chain: legalising sex work | + expands | brothel recruitment | + feeds | sexual exploitation
        because: owners can advertise openly to people in debt
        starts: motion
        ends: bad
    impact: The people drawn in first are care leavers, migrants and mothers behind with the rent. They needed a way out of poverty, and we would be offering them a brothel.
    rebuttals:
      - kind: turn
        text: If someone sells sex out of desperation, a ban leaves her just as poor and adds the police to her troubles. The fewer choices she has, the more she needs this one to be safe.
      - kind: deny
        text: Many sex workers have other options, and pick this one for the pay and the hours. Calling them all too desperate to choose is a way of not listening to them.
    defence: We forbid buying a kidney even though the seller needs the money, because a lawful market would seek out the poor. The answer to her need is housing and income, not more buyers.
    question: If selling sex is just another job, should a jobcentre be able to suggest it?
  - id: commodification
    side: against
    label: bodies for sale
    claim: Legal prostitution teaches men that women's bodies are for sale.
    principle: objectification/second
    paraphrases:
      - It objectifies and degrades women.
      - A human body should never be a commodity.
      - You can't have gender equality while men can buy women.
      - The state would be telling boys that they are entitled to sex.
    paths:
      - chain: legalising sex work | + normalises | buying sex | - undermines | gender equality
        because: brothels can advertise on the high street like any shop
        starts: motion
        ends: good
    impact: A man who learns that a woman's reluctance has a price takes that lesson to the office and home. Women who never entered the trade live with it too.
    rebuttals:
      - kind: deny
        text: A sex worker sells a service on terms that she sets, and keeps her body. It is calling her a bought object that teaches men to see her as one.
      - kind: outweigh
        text: You are worried about the message that legal prostitution sends. Real women are being beaten in the illegal trade, and their safety matters more than a signal.
    defence: Look at how the trade sells itself, with women lined up, chosen by body type and rated online. What the buyer learns is that her desire does not matter.
    question: What does a boy learn about women from a brothel advert on his way to school?
  - id: inherent-harm
    side: against
    label: trauma in the trade
    claim: Selling sex does physical and mental harm that no regulation can remove.
    principle: fixable/second
    paraphrases:
      - Many prostitutes end up with PTSD or addicted to drugs.
      - Women still get raped and beaten in legal brothels.
      - The job can never be made safe.
      - More paid sex means more disease and injury whatever the rules.
    paths:
      - chain: sex work | + risks | lasting trauma | - ruins | mental health
        because: a person endures unwanted intimacy with strangers day after day
        starts: topic
        ends: good
    impact: Women who have left describe learning to switch off from their own bodies to get through a shift. Some cannot bear to be touched for years afterwards.
    rebuttals:
      - kind: deny
        text: Much of the trauma in sex work comes from assault, arrest and having to live a lie. Those vary hugely with the law, so they are not built into the work.
      - kind: turn
        text: The more dangerous selling sex is, the more it needs safety rules. A ban keeps the danger and takes away the alarms, the colleagues and the right to complain.
    defence: In other trades, safety rules keep the worker away from the hazard. Here the hazard is the client, and being alone with him is the job.
    question: What other workplace needs a panic button beside the bed?
  - id: nordic-model
    side: against
    label: punishing buyers instead
    claim: Punishing buyers while helping sellers to leave works better than legalising the trade.
    principle: criminal-deterrence/first
    paraphrases:
      - We should adopt the Nordic model.
      - Arrest the johns and the pimps and leave the women alone.
      - Sweden cut street prostitution by going after demand.
      - Fund exit programmes rather than licensing brothels.
    paths:
      - chain: punishing sex buyers | - shrinks | the sex trade | + attracts | traffickers
        because: a man with a job and a family fears a summons
        starts: opposite
        ends: bad
    impact: The legal risk falls on the person who had the money and the choice. The seller can report him at any time, and faces no charge for selling.
    example: Sweden made it a crime to buy sex but not to sell it, and Norway and France followed.
    rebuttals:
      - kind: turn
        text: Punishing buyers scares off the cautious ones and leaves the reckless. The seller still has rent to pay, so she accepts men and places that she would once have refused.
      - kind: deny
        text: Prosecuting buyers clears the streets, which is not the same as ending the trade. It moves online and into flats, where outreach workers cannot find it.
    defence: Selling sex has moved online everywhere, whatever the law. What differs is the size of the trade, and Sweden has nothing like Germany's giant brothels.
    question: If your concern is the person selling, why must the buyer and the brothel owner be made legal too?
  - id: two-tier
    side: against
    label: who legal brothels benefit
    claim: Legalisation enriches brothel owners while the most vulnerable sellers stay outside the law.
    principle: framework/second
    paraphrases:
      - It just turns pimps into respectable businessmen.
      - An illegal street trade will carry on next to the licensed one.
      - Migrants and drug users will never register.
      - Red-light districts bring crime and sex tourists while the owners cash in.
    paths:
      - chain: legalising sex work | + enriches | brothel owners | - squeeze | sex workers' earnings
        because: whoever holds the licensed rooms can charge steeply for them
        starts: motion
        ends: good
    impact: A woman in a legal brothel may have to see several men just to pay for the day's room. One without papers is still on the street, competing with that brothel on price.
    example: Germany requires sex workers to register, and many have never done so.
    rebuttals:
      - kind: deny
        text: Owners gain that power where licences are scarce and workers must register. New Zealand lets a few workers share premises with neither, so they need no boss at all.
      - kind: outweigh
        text: Some sex workers may stay outside a legal system, but under a ban every one of them is outside it. Protecting many is better than protecting none.
    defence: Even New Zealand bars migrants on temporary visas from the trade, so those easiest to exploit still have to hide. And once brothels are an industry, they lobby to keep the rules soft.
    question: What does a licensed brothel do for a woman who has no papers and cannot work in it?
