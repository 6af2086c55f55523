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
      - chain: legalising sex work | + allows | client screening | - prevents | assaults
        because: a customer with nothing to fear will give his real name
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
    paths:
      - chain: legalising sex work | + respects | bodily autonomy | + underpins | human dignity
        because: each adult decides on what terms to be intimate
        starts: motion
        ends: good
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
      - chain: legalising sex work | + encourages | regular testing | - curbs | sexual infections
        because: a worker can tell a doctor the truth about her job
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
      - chain: legalising sex work | + enables | trade unions | + win | decent conditions
        because: workers can organise in public without confessing to a crime
        starts: motion
        ends: good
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
      - chain: banning sex work | + enriches | criminal gangs | + spread | violence and corruption
        because: customers keep paying and no honest business may serve them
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
      - chain: banning sex work | + imposes | heavy fines | + deepen | debt
        because: the same women are arrested and brought to court again and again
        starts: opposite
        ends: bad
    impact: Years after she stopped, a soliciting conviction can still cost a woman a job in a care home, a tenancy or custody of her child.
    rebuttals:
      - kind: shrink
        text: Sparing sellers a record needs only that we stop prosecuting sellers. Sweden does that while still punishing buyers and pimps.
      - kind: turn
        text: Once selling sex counts as an ordinary job, the state sees no reason to fund ways out of it. Leaving gets harder when nobody thinks that there is anything to leave.
    defence: Where only buying is a crime, the seller is still watched, evicted by a landlord who fears a pimping charge, or deported. She is punished in all but name.
    question: How do you expect a woman to pay her fine for soliciting?
  - id: police-abuse
    side: for
    label: abuse by the police
    claim: Criminalising sex work lets corrupt police abuse those who sell it.
    principle: black-market/second
    paraphrases:
      - Officers demand bribes or sex in return for not arresting them.
      - The cops are often the worst abusers.
      - Raids and stings humiliate the women they claim to rescue.
    paths:
      - chain: banning sex work | + enables | police extortion | + deepens | fear and poverty
        because: an officer can name his price for not making an arrest
        starts: opposite
        ends: bad
    impact: The person threatening her is the one that she would have to report it to. Migrant and transgender workers get the worst of it.
    rebuttals:
      - kind: deny
        text: Police lose that hold as soon as selling stops being a crime. We can do that and still forbid buying and pimping.
      - kind: turn
        text: Licences give corrupt officials something new to sell. Anyone working without the right papers is as easy to threaten as before.
    defence: While her customer is a criminal, the police still watch her door and can cost her the flat. Only a lawful trade lets her tell an officer to leave.
    question: Who does a woman complain to when the man blackmailing her carries a badge?
  - id: working-together
    side: for
    label: working with a friend
    claim: Legalisation lets sex workers share safe premises instead of working alone.
    principle: black-market/second
    paraphrases:
      - Two women in one flat counts as a brothel.
      - They could hire security and have panic buttons.
      - It gets them off the streets and out of strangers' cars.
    paths:
      - chain: legalising sex work | + allows | shared premises | - deter | violent clients
        because: colleagues could work in the next room without being prosecuted
        starts: motion
        ends: bad
    impact: A predator looks for someone who is alone and will not be missed. At present the law arranges that for him.
    example: In England, two women selling sex from one flat can be prosecuted for keeping a brothel.
    rebuttals:
      - kind: deny
        text: The violence happens behind a closed door, faster than anyone can answer an alarm. Women have been murdered in legal brothels.
      - kind: turn
        text: Legal premises are soon owned by businessmen rather than shared among friends. The guard at the door then works for the owner, and watches the women too.
    defence: No workplace is perfectly safe, but a man who has been seen and filmed behaves differently. Workers ask for this above almost anything else.
    question: In what other job would you make it a crime to have a colleague nearby?
  - id: police-time
    side: for
    label: wasted police time
    claim: Policing consensual sex wastes resources needed for real crimes.
    principle: criminal-deterrence/second
    paraphrases:
      - Vice squads should be chasing traffickers and rapists.
      - We spend millions arresting the same people again and again.
      - Courts have better things to do.
    paths:
      - chain: legalising sex work | + frees up | detectives | - break up | trafficking rings
        because: nobody has to run stings against consenting adults
        starts: motion
        ends: bad
    impact: Rape cases wait for years while officers pose as customers. A willing seller makes an easy arrest, and a trafficker makes a hard one.
    rebuttals:
      - kind: deny
        text: A legal trade needs inspectors, licence checks and raids on the illegal trade beside it. The work grows along with the market.
      - kind: turn
        text: Vice laws are how detectives get through the door and find the victims. Once the brothel is lawful, they need a complaint from a woman too frightened to make one.
    defence: Inspectors can walk into a licensed business without any complaint. And lawful workers become informants, since they have every reason to report a rival who uses force.
    question: Who has been protected when an officer spends his night arresting two adults who agreed?
  - id: stigma
    side: for
    label: shut out of ordinary life
    claim: Illegality brands sex workers as outcasts and shuts them out of ordinary life.
    principle: objectification/first
    paraphrases:
      - They can't get a bank account or rent a flat.
      - Legalising would reduce the stigma.
      - They risk losing their kids if anybody finds out.
    paths:
      - chain: banning sex work | + deepens | social stigma | - blocks | access to housing
        because: landlords and banks treat the earnings as proceeds of crime
        starts: opposite
        ends: good
    impact: Someone who must lie to her bank, her landlord and her doctor can be blackmailed by anybody. The secrecy can hurt more than the work.
    rebuttals:
      - kind: deny
        text: The stigma has survived legalisation in Germany, where most sellers avoid registering for fear of being known. A statute does not change what the neighbours think.
      - kind: turn
        text: The people who become respectable are the buyers and the owners. The woman is still looked down on, and is now told that it is only a job and she needs no help.
    defence: Attitudes follow the law slowly, as they did for gay people. Meanwhile a lawful worker can prove her income and challenge an eviction.
    question: How is she to build a different life when no bank or landlord will touch her money?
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
      - chain: legalising sex work | + creates | a shortage of sellers | + attracts | traffickers
        because: new brothels open faster than willing local people come forward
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
      - chain: legalising sex work | + intensifies | price competition | + encourages | unprotected sex
        because: large brothels undercut each other and the poorest sellers cannot refuse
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
      - chain: legalising sex work | + feeds | male entitlement | + fuels | sexual harassment
        because: buyers learn that money can stand in for a woman's desire
        starts: motion
        ends: bad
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
      - chain: sex work | + encourages | drug dependence | - destroys | physical health
        because: many sellers numb themselves to get through each day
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
      - chain: punishing sex buyers | + strengthens | sellers' bargaining power | - deters | violent clients
        because: only the customer has anything to fear from a call to the police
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
      - chain: legalising sex work | + creates | an unlicensed underclass | + suffers | violence and extortion
        because: migrants without papers can never qualify for a permit
        starts: motion
        ends: bad
    impact: A woman in a legal brothel may have to see several men just to pay for the day's room. One without papers is still on the street, competing with that brothel on price.
    example: Germany requires sex workers to register, and many have never done so.
    rebuttals:
      - kind: deny
        text: Owners gain that power where licences are scarce and workers must register. New Zealand lets a few workers share premises with neither, so they need no boss at all.
      - kind: outweigh
        text: Some sex workers may stay outside a legal system, but under a ban every one of them is outside it. Protecting many is better than protecting none.
    defence: Even New Zealand bars migrants on temporary visas from the trade, so those easiest to exploit still have to hide. And once brothels are an industry, they lobby to keep the rules soft.
    question: What does a licensed brothel do for a woman who has no papers and cannot work in it?
  - id: neighbourhoods
    side: against
    label: red-light districts
    claim: Legal red-light districts blight the neighbourhoods around them.
    paraphrases:
      - Would you want a brothel next to your kids' school?
      - Amsterdam is overrun by sex tourists.
      - Local women get harassed by kerb crawlers.
    paths:
      - chain: legalising sex work | + attracts | sex tourists | - disrupt | residential streets
        because: buyers travel from every place where it is still banned
        starts: motion
        ends: good
    impact: The zone is never put where the lawmakers live. Poor families get the litter and the cruising cars, and their daughters get asked the price.
    example: Leeds closed its managed street prostitution zone after years of complaints from residents.
    rebuttals:
      - kind: turn
        text: The nuisance comes from street trade, which is what a ban produces. Legal premises are discreet, and a council can choose their place and hours.
      - kind: shrink
        text: Amsterdam is a party city with windows built as a spectacle. Most people in New Zealand could not tell you where their nearest brothel is.
    defence: Those who are too addicted or ill for a brothel stay on the street, with more buyers about. And every council will choose the district least able to object.
    question: Which neighbourhood would you pick, and would you live in it?
  - id: ordinary-job
    side: against
    label: just another job
    claim: Treating prostitution as ordinary work pushes poor young women towards it.
    principle: freedom-of-choice/second
    paraphrases:
      - Would the job centre tell you to try a brothel?
      - Students will be expected to sell sex to pay rent.
      - Would you want it at your daughter's careers fair?
    paths:
      - chain: legalising sex work | - weakens | exit programmes | + offer | a way out
        because: governments see no need to help people leave a lawful job
        starts: motion
        ends: good
    impact: Once it counts as employment, a woman in debt always has an option that she is failing to take. Landlords and boyfriends will be quick to mention it.
    rebuttals:
      - kind: deny
        text: New Zealand's law says that nobody can lose benefits for refusing sex work. Stripping is legal now, and no job centre forces anyone into it.
      - kind: turn
        text: What pushes people into selling sex is the unpaid rent, and that is there under any law. A ban only adds danger to the choice.
    defence: If it needs a special law saying that nobody can be expected to do it, you know that it is not a job like others. That clause does not bind a creditor or a partner.
    question: If this is ordinary work, why would it be monstrous for a careers adviser to suggest it?
  - id: front
    side: against
    label: a front for organised crime
    claim: Legal brothels give organised crime a respectable front.
    principle: black-market/first
    paraphrases:
      - Pimps just become businessmen.
      - Gangs launder money through licensed clubs.
      - Amsterdam had to close windows because the mafia ran them.
    paths:
      - chain: legalising sex work | + provides | cover for gangs | + hides | forced prostitution
        because: a licence on the wall makes the whole business look innocent
        starts: motion
        ends: bad
    impact: Under a ban, finding the brothel proves the crime. Under a licence, everything rests on a terrified woman testifying against the men who know her family.
    example: The owner of Paradise, a showcase legal brothel in Germany, was jailed for aiding human trafficking.
    rebuttals:
      - kind: turn
        text: Under a ban, criminals run all of the trade. Licensing lets honest owners compete, and lets the state check accounts and close the rest.
      - kind: shrink
        text: Gangs also hide behind car washes and nail bars. We inspect those and prosecute the gangs, without outlawing the trade.
    defence: A car wash does not need a constant supply of people willing to do what almost nobody wants to. Even honest owners end up relying on whoever can deliver them.
    question: How does an inspector tell a willing worker from one who has been told what to say?
  - id: minors
    side: against
    label: teenagers drawn in
    claim: A larger legal sex trade puts more vulnerable teenagers at risk.
    principle: black-market/first
    paraphrases:
      - Many in prostitution were groomed as minors.
      - Girls leaving care get targeted by pimps.
      - An age limit won't stop recruiters from starting early.
    paths:
      - chain: legalising sex work | + rewards | predatory recruiters | + groom | vulnerable teenagers
        because: brothels need a constant supply of newcomers
        starts: motion
        ends: bad
    impact: The woman who signs a form at eighteen may have been worked on for years. The law would see only her signature, and call it a free choice.
    rebuttals:
      - kind: turn
        text: A licensed business checks ages because one child would close it down. It is the hidden trade that asks no questions, and there no witness dares to ring the police.
      - kind: deny
        text: Exploiting a child would remain among the gravest crimes. New Zealand's own review found no sign that its reform had drawn in more minors.
    defence: An age check at the door does nothing about what happened before it. You have given the recruiter a lawful place to collect his profit.
    question: Where do you think the new recruits for a growing industry will come from?
  - id: new-zealand
    side: for
    answer_only: true
    label: the example of New Zealand
    claim: New Zealand shows that a lawful sex trade can work.
    paraphrases:
      - They decriminalised and the industry didn't grow.
      - A worker there sued her boss for harassment and won.
      - Nevada and New South Wales manage it fine.
    rebuttals:
      - text: The happy examples are small or remote, and New Zealand still bars temporary migrants from the trade and leaves them exposed. Germany and the Netherlands tried it with open borders, and got a vast market in poor foreign women.
  - id: nordic-fails
    side: for
    answer_only: true
    label: the cost of punishing buyers
    claim: Punishing buyers still endangers the people who sell.
    paraphrases:
      - The Nordic model just pushes it out of sight.
      - Nervous clients won't give names or meet in safe places.
      - Workers in Norway get evicted and deported.
    rebuttals:
      - text: Evicting or deporting sellers is a wrong that we can stop while still pursuing buyers. A seller who has broken no law can report any client, and a smaller trade means fewer people in danger at all.
  - id: oldest-profession
    side: for
    answer_only: true
    label: the oldest profession
    claim: Prostitution will exist whatever the law says.
    paraphrases:
      - It's the oldest profession.
      - Prohibition failed for alcohol and it fails here.
      - You can't abolish demand so regulate it.
    rebuttals:
      - text: Theft is ancient too, and the law still affects how much of it there is. Many men will buy sex when it is easy and lawful, and will not when it risks their name.
  - id: like-other-work
    side: for
    answer_only: true
    label: other hard jobs
    claim: Selling sex is no different from other physical work.
    paraphrases:
      - Miners and boxers sell their bodies too.
      - Everyone works because they need the money.
      - We don't ban dangerous jobs, we make them safer.
    rebuttals:
      - text: Being made to stack shelves is exploitation, and being made to have sex is rape. We all know that sex is different, and no helmet protects against a harm that is the job itself.
  - id: porn-legal
    side: for
    answer_only: true
    label: the comparison with pornography
    claim: It is inconsistent to allow pornography and forbid prostitution.
    paraphrases:
      - It's legal if you film it.
      - OnlyFans and stripping are allowed.
      - Why is it a crime to sell what you can give away?
    rebuttals:
      - text: You may give away a kidney and may not sell one, because money brings pressure on the poor. The abuses in legal pornography are a warning against widening the market.
  - id: amnesty
    side: for
    answer_only: true
    label: what sex workers ask for
    claim: Sex workers and human rights groups want the trade decriminalised.
    paraphrases:
      - Amnesty and the WHO support it.
      - Listen to the workers themselves.
      - Their own unions are asking for this.
    rebuttals:
      - text: The people free to campaign are the best-off in the trade, and the trafficked give no interviews. Many who have got out say the opposite, and ask us to go after the buyers.
  - id: tax
    side: for
    answer_only: true
    label: tax revenue
    claim: A legal sex trade would bring in tax.
    paraphrases:
      - It's a billion-dollar industry going untaxed.
      - Use the revenue to fund exit programmes.
      - Better the treasury than the gangs.
    rebuttals:
      - text: A cash trade whose workers want to stay anonymous pays little tax. What it does pay gives the state an interest in keeping women there.
  - id: licensing
    side: for
    answer_only: true
    label: licences and inspections
    claim: Licences, age checks and inspections would keep abuse out.
    paraphrases:
      - Brothels would be regulated like any business.
      - Mandatory condoms and health checks.
      - Break the rules and you lose your licence.
    rebuttals:
      - text: Germany has permits and registration, and most sellers are thought to stay off the books. An inspector sees the fire exits, and never the debt or the boyfriend waiting outside.
  - id: not-trafficking
    side: for
    answer_only: true
    label: trafficking as a separate crime
    claim: Consensual sex work is different from trafficking, which would stay illegal.
    paraphrases:
      - Stop conflating the two.
      - There's trafficking in farming and we don't ban farms.
      - Legal countries only look worse because they detect more.
    rebuttals:
      - text: They are separate in the statute book and share the same rooms and customers. The buyer cannot tell which he is getting, so more buying means more of both.
  - id: empowering
    side: for
    answer_only: true
    label: a choice that pays
    claim: Some people choose sex work because it suits them.
    paraphrases:
      - It pays better than minimum wage with flexible hours.
      - Plenty of escorts like their job.
      - It's patronising to call them all victims.
    rebuttals:
      - text: I believe those who say so, and they are the fortunate end of the trade. A law has to be written for the many who would leave tomorrow if they could.
  - id: lonely-clients
    side: for
    answer_only: true
    label: lonely and disabled clients
    claim: Sex workers give intimacy to people who cannot otherwise find it.
    paraphrases:
      - What about disabled clients?
      - Lonely people have needs too.
      - Most customers are ordinary and harmless.
    rebuttals:
      - text: Loneliness is real, and it gives nobody a claim on another person's body. Many buyers have partners already, and disabled people should not be the excuse for a whole industry.
  - id: less-rape
    side: for
    answer_only: true
    label: the effect on sexual violence
    claim: Legal sex work reduces sexual violence.
    paraphrases:
      - Rapes fell when Rhode Island accidentally legalised it.
      - Dutch cities with tolerance zones had fewer assaults.
      - It gives men an outlet.
    rebuttals:
      - text: A few local findings are disputed, and others point the opposite way. If some men really are that dangerous, we should not be sending poor women into a room with them.
  - id: germany
    side: against
    answer_only: true
    label: the example of Germany
    claim: Germany shows that legalisation makes things worse.
    paraphrases:
      - It became the brothel of Europe.
      - They got flat-rate mega-brothels.
      - Even the Dutch admit that their experiment failed.
    rebuttals:
      - text: Germany made life easy for big owners and burdened workers with a register. New Zealand gave the rights to the workers, let them run their own small premises, and saw no such boom.
  - id: sweden
    side: against
    answer_only: true
    label: the example of Sweden
    claim: Sweden cut prostitution by making it a crime to buy sex.
    paraphrases:
      - Street prostitution halved there.
      - France, Norway and Ireland have copied it.
      - Traffickers now avoid Sweden.
    rebuttals:
      - text: Street trade fell as the business moved online, which happened in other countries too. The workers who remain report more fear and evictions, so what Sweden mainly reduced was the view.
  - id: bought-consent
    side: against
    answer_only: true
    label: whether consent can be bought
    claim: Consent that has to be paid for is not real consent.
    paraphrases:
      - It's paid rape.
      - She wouldn't sleep with him without the money.
      - You can't buy a yes.
    rebuttals:
      - text: People agree to sex for many reasons besides desire, and a sex worker knows very well the difference between a client and a rapist. Tell her that her yes means nothing, and you weaken her no.
  - id: immoral
    side: against
    answer_only: true
    label: the meaning of sex
    claim: Selling sex is immoral and the state should not approve it.
    paraphrases:
      - Sex should be about love.
      - It goes against our religious values.
      - Some things shouldn't be for sale.
    rebuttals:
      - text: You are free to think it wrong, as many think adultery wrong, without calling the police. The price of writing that disapproval into law is paid in other people's safety.
  - id: marriages
    side: against
    answer_only: true
    label: harm to marriages
    claim: Legal brothels would encourage infidelity and break up families.
    paraphrases:
      - More husbands would cheat.
      - Men will bring diseases home to their wives.
      - It undermines marriage.
    rebuttals:
      - text: A man who wants to cheat has a phone full of lawful ways to do it. His vows are his to keep, and endangering a stranger will not keep them for him.
  - id: want-out
    side: against
    answer_only: true
    label: wanting to leave
    claim: Most people in prostitution want to leave it.
    paraphrases:
      - Nine in ten would get out if they could.
      - Give them housing and jobs instead.
      - No little girl dreams of this.
    rebuttals:
      - text: Those surveys mostly reach people on the street or in crisis, and I would fund every way out for them. Until they leave they need to be safe, and a ban makes both things harder.
  - id: organs
    side: against
    answer_only: true
    label: the comparison with organs
    claim: We forbid selling sex for the same reason as selling organs.
    paraphrases:
      - You can't sell a kidney even if you consent.
      - We don't let people sell themselves into slavery.
      - Bodily autonomy has limits.
    rebuttals:
      - text: A kidney is gone for good, and a slave cannot resign. A sex worker sells an hour's service, keeps her body and can refuse the next customer.
  - id: untested-clients
    side: against
    answer_only: true
    label: checks on one side only
    claim: Health checks cannot make prostitution safe.
    paraphrases:
      - Nobody tests the clients.
      - Men pay extra to skip the condom.
      - HIV doesn't show up on a test straight away.
    rebuttals:
      - text: Condoms do most of the protecting, and a lawful worker can insist on one with the law behind her. Under a ban, police have used the condoms in her bag as evidence.
  - id: cannot-end-murder
    side: against
    answer_only: true
    label: laws that get broken
    claim: Being hard to stamp out is no reason to legalise prostitution.
    paraphrases:
      - Murder still happens and we don't legalise that.
      - By that logic legalise everything.
      - Just enforce the law properly.
    rebuttals:
      - text: A murder has a victim who wants the law enforced. Here neither adult will complain, so enforcement means stings and hiding, and it injures the very person that it claims to protect.
  - id: register
    side: against
    answer_only: true
    label: staying off the register
    claim: Most sex workers would refuse to register and stay illegal.
    paraphrases:
      - Nobody wants prostitute on a government record.
      - Hardly any signed up in Germany.
      - They'd avoid the tax and the medicals.
    rebuttals:
      - text: Then have no register of workers, and license only those who employ them. New Zealand does that, and a worker has her rights without giving the state her name.
  - id: who-sells
    side: against
    answer_only: true
    label: who buys and who sells
    claim: Prostitution lets better-off men use poor and marginalised women.
    paraphrases:
      - The buyers are men and the sellers are migrants.
      - Indigenous and minority women are overrepresented.
      - It's patriarchy with a price tag.
    rebuttals:
      - text: Those same women are the ones whom a ban gets arrested, evicted and deported. Taking away a poor person's income does not make her equal, and giving her rights at least makes her stronger.
  - id: job-rules
    side: against
    answer_only: true
    label: workplace rules in a brothel
    claim: Ordinary employment law cannot apply to selling sex.
    paraphrases:
      - Could she be sacked for refusing a client?
      - Could a customer sue for breach of contract?
      - No other job would allow that contact with bodily fluids.
    rebuttals:
      - text: The law can say that a worker may refuse anyone at any moment, whatever was agreed, as New Zealand's does. Boxing and nursing have their own safety rules, and this trade can too.
