format: 1
id: ransoms
motion: We should ban paying ransoms
topic_side: against
same: [We should ban ransom payments, We should criminalise the payment of ransoms, We should prohibit paying ransoms to kidnappers, We should ban paying ransoms for hostages, We should ban paying ransoms to terrorists, Paying ransoms should be illegal, We should never pay ransoms, We should refuse to pay ransoms, Paying ransoms does more harm than good, We oppose paying ransoms]
opposite: [We should allow ransom payments, Paying ransoms should be legal, We should pay ransoms to free hostages, Paying ransoms is justified]
author: model-written
points:
  - id: incentive
    side: for
    label: rewarding kidnappers
    claim: Every ransom paid encourages the next kidnapping.
    principle: moral-hazard/second
    paraphrases:
      - If nobody pays there is no point in taking hostages.
      - Giving in makes abduction a profitable business.
      - You save one person and put ten more in danger.
      - Criminals come back for more once they know you will pay.
    paths:
      - chain: paying ransoms | + encourages | kidnapping | - destroys | public safety
        because: gangs repeat whatever made them rich last time
        starts: topic
        ends: good
      - chain: paying ransoms | + attracts | copycat gangs | + spread | kidnapping
        because: news of one large payout travels through a whole region
        starts: topic
        ends: bad
    impact: We see the face of the hostage who comes home. We never connect it with the stranger who is seized next month because the deal went so well.
    rebuttals:
      - kind: deny
        text: Kidnappers mostly seize whoever is within reach. Britons and Americans are still taken, although their governments have long refused ransoms.
      - kind: outweigh
        text: The next kidnapping is a guess, and this hostage is certain. You would give up a real life for a deterrent that may never work.
    defence: Gangs keep trying because somebody usually pays, whether a family, a firm or an insurer. Close all those doors and a captive is only a cost and a risk.
    question: Why would a gang that wants money take a hostage for whom nobody can pay?
  - id: funding
    side: for
    label: funding armed groups
    claim: Ransom money buys weapons for terrorists and criminal gangs.
    principle: national-security/first
    paraphrases:
      - Paying up finances terrorism.
      - The cash goes on guns, bombs and recruits.
      - Groups like al-Qaeda live off hostage payments.
      - You are bankrolling organised crime.
    paths:
      - chain: paying ransoms | + funds | armed groups | + commit | attacks on civilians
        because: one payment can cover the wages of many fighters
        starts: topic
        ends: bad
      - chain: paying ransoms | + finances | terrorist recruitment | + prolongs | civil wars
        because: a group with cash can offer wages where there is no work
        starts: topic
        ends: bad
    impact: One foreigner flies home, and the villages nearby face a militia with new trucks and rifles. Nobody will raise a fund for them.
    example: Ransoms for European hostages became a major source of income for al-Qaeda's branch in North Africa.
    rebuttals:
      - kind: shrink
        text: Armed groups live on drugs, smuggling and extortion as well. Losing ransoms would not disarm them, and it would doom their captives.
      - kind: deny
        text: Funding terrorists is already illegal in most places. A general ban mainly catches families dealing with local criminals who are fighting no war.
    defence: Few rackets bring in so much cash for so little work. And a family cannot know whether the local gang is passing the money up to something worse.
    question: How many other people may be killed with the money before one release stops being worth it?
  - id: credible-refusal
    side: for
    label: a believable refusal
    claim: Only a legal ban makes a refusal to pay believable.
    principle: coercion/first
    paraphrases:
      - Anyone would cave in, so the decision has to be taken out of their hands.
      - Governments say they never negotiate and then pay in secret.
      - It only works if everyone holds the line together.
      - A law takes the pressure off relatives and employers.
    paths:
      - chain: banning ransom payments | - weakens | the kidnapper's leverage | + drives | extortion
        because: threats cannot extract money that the bank will not release
        starts: motion
        ends: bad
      - chain: banning ransom payments | - lowers | the value of hostages | + attracts | kidnappers
        because: a gang knows beforehand that nobody can lawfully pay
        starts: motion
        ends: bad
    impact: While paying is a choice, every refusal is an invitation to hurt the captive until someone gives in. No family should have to carry that decision.
    rebuttals:
      - kind: deny
        text: No kidnapper will believe that a parent fears a court more than a child's death. The refusal is no more credible for being written in a statute.
      - kind: turn
        text: A gang that hears that the law forbids payment will test it. It will raise the cruelty until breaking the law seems the lesser evil.
    defence: A parent may be willing to break the law, but large sums need banks, insurers and employers. They will obey it, and the gangs will learn that.
    question: If each of us would give in when our turn came, how else can we all hold out?
  - id: no-guarantee
    side: for
    label: no guarantee of release
    claim: Paying a ransom gives no guarantee that the captors will keep their word.
    paraphrases:
      - They may take the money and kill the hostage anyway.
      - You cannot trust criminals to honour a deal.
      - The first payment just leads to a bigger demand.
      - Families are ruined and still get nobody back.
    paths:
      - chain: paying ransoms | + invites | further demands | + prolong | captivity
        because: a quick payment shows that there is more to be had
        starts: topic
        ends: bad
      - chain: paying ransoms | + invites | repeat attacks | + cause | financial ruin
        because: criminals remember which victims gave in last time
        starts: topic
        ends: bad
    impact: A family can sell its home, borrow from everyone it knows, and be left with the debt and a funeral.
    example: The Lindbergh family paid a ransom for a child who was already dead.
    rebuttals:
      - kind: deny
        text: Captors who do this for a living usually keep their word, since nobody would pay them again otherwise. Most ransomed hostages come home.
      - kind: outweigh
        text: An uncertain release is better than no hope of one. Whether that chance is worth the money is for the family to judge.
    defence: The family cannot tell a professional from a panicking amateur who fears a witness. The only certain result of paying is a richer kidnapper.
    question: What can you do when they keep the money and ask for the same again?
  - id: price-on-heads
    side: for
    label: a price on every head
    claim: Ransoms paid by the rich raise the price for captives who are poor.
    principle: the-vulnerable/first
    paraphrases:
      - Only wealthy or insured people can buy their way out.
      - Kidnap insurance inflates the demands for everyone.
      - Survival should not depend on your bank balance.
      - Big payouts set a going rate that ordinary families cannot meet.
    paths:
      - chain: paying ransoms | + inflates | ransom demands | - ruin | poor families
        because: each large settlement becomes the starting price for the next
        starts: topic
        ends: good
      - chain: paying ransoms | + encourages | the targeting of foreigners | - drives out | aid workers
        because: gangs learn which passports and employers come with money
        starts: topic
        ends: good
    impact: The executive's insurer settles in a week. The driver or the sailor is held for years against a sum that his family will never see.
    example: Somali pirates released insured ships for large sums, while some crews of uninsured fishing boats were held for years.
    rebuttals:
      - kind: deny
        text: Kidnappers set the price by what each family can raise. Insurers' negotiators work to hold prices down, since they face the next demand too.
      - kind: turn
        text: A ban would widen the gap between rich and poor captives. The rich would pay through offshore accounts, and only the poor would be caught.
    defence: Gangs do not know what a family has, so they go by what the last captive fetched. They take a plea of poverty for a bargaining trick.
    question: What happens to the hostage whose family cannot match what the last one paid?
  - id: pursuit
    side: for
    label: catching the kidnappers
    claim: Paying quietly lets kidnappers escape instead of being hunted down.
    principle: criminal-deterrence/first
    paraphrases:
      - We should put the effort into rescue and arrests.
      - Private deals mean that the gang is never brought to justice.
      - Firms treat ransoms as a business expense and skimp on security.
      - Buying people back lets the authorities off the hook.
    paths:
      - chain: paying ransoms | + fosters | impunity | + sustains | organised crime
        because: a private settlement removes the pressure on police to act
        starts: topic
        ends: bad
      - chain: paying ransoms | - delays | police investigations | + lead to | arrests
        because: a family that hopes to settle keeps the detectives away
        starts: topic
        ends: good
    impact: The case is closed with the gang still at large, and a whole region learns to treat abduction as a kind of tax.
    example: Hijackings off Somalia fell away once ships carried guards and navies pursued the pirates.
    rebuttals:
      - kind: turn
        text: A ransom is often how kidnappers get caught. The calls, the handover and the marked notes give the police their best leads.
      - kind: outweigh
        text: Hunting a gang while it holds a captive is how captives get shot. Bring the person home first, and pursue the kidnappers afterwards.
    defence: Once the hostage is home the urgency goes, and the pursuit seldom comes. States and employers get serious when buying their way out is no longer possible.
    question: Why would an employer pay for real protection while a ransom is cheaper?
  - id: ransomware
    side: for
    label: the ransomware business
    claim: Ransomware exists only because its victims pay.
    principle: moral-hazard/second
    paraphrases:
      - Hackers would stop if there was no money in it.
      - Colonial Pipeline paid and the attacks kept coming.
      - Every bitcoin payout funds the next attack on a hospital.
    paths:
      - chain: paying ransoms | + sustains | ransomware gangs | - disrupt | essential services
        because: locked files are worth nothing to anyone but their owner
        starts: topic
        ends: good
    impact: One firm buys its files back, and the money pays for the attack that cancels a stranger's operation.
    rebuttals:
      - kind: deny
        text: Ransomware attacks are cheap and sent out by the thousand. The gangs will carry on for the few who pay secretly, and sell the stolen data of the rest.
      - kind: outweigh
        text: A ban starves the hackers only after years of ruined victims. The hospital that is locked out tonight cannot wait for that.
    defence: Companies have auditors and banks, and cannot hide a large payment. This is a crime done purely for money, by people who go where it is.
    question: Why would a gang go on locking computers in a country where nobody can pay?
  - id: prevention
    side: for
    label: paying instead of preparing
    claim: Being able to pay a ransom lets organisations neglect their security.
    principle: moral-hazard/second
    paraphrases:
      - Companies buy insurance instead of backups.
      - It's cheaper to pay up than fix their systems.
      - Firms send staff into danger knowing the insurer will cover it.
    paths:
      - chain: paying ransoms | + excuses | weak security | + invites | further attacks
        because: an insurance premium is cheaper than proper protection
        starts: topic
        ends: bad
    impact: The board saves money and the insurer takes the loss. The customer whose records are stolen, or the driver who is seized, bears what cannot be refunded.
    rebuttals:
      - kind: deny
        text: Even a victim who pays suffers weeks of chaos and a ruined name. Nobody neglects security because a ransom looks like an easy way out.
      - kind: turn
        text: Ransom insurers insist on backups and safety training before they will give cover. Ban the payment and you lose the one inspector that firms listen to.
    defence: Attack after attack succeeds through a stale password or a missing backup. Boards will fix those when there is no other way back.
    question: Would a company leave its backups untested if it knew that it could never buy its data back?
  - id: hostage-states
    side: for
    label: states that take hostages
    claim: Paying for hostages teaches hostile states to seize our citizens.
    principle: coercion/first
    paraphrases:
      - Iran arrests dual nationals as bargaining chips.
      - It's hostage diplomacy.
      - Every deal lets a dictator blackmail our foreign policy.
    paths:
      - chain: paying ransoms | + rewards | hostage diplomacy | - endangers | citizens abroad
        because: a regime can arrest any visitor and name a price
        starts: topic
        ends: good
    impact: Every student, reporter and grandmother with our passport becomes something that a regime can cash in when it is short.
    rebuttals:
      - kind: deny
        text: A hostile state wants prisoners swapped or sanctions eased as much as cash. It will go on seizing people whatever the law says about ransoms.
      - kind: outweigh
        text: Nobody can raid a foreign state's prison. Rule out a deal and an innocent citizen stays there for life.
    defence: Regimes repeat the trick against the countries where it has worked. Each homecoming that we buy is followed by fresh arrests.
    question: What stops a regime that has just been paid from arresting the next visitor?
  - id: local-victims
    side: for
    label: the places left behind
    claim: Ransom money wrecks the regions where kidnappers operate.
    principle: the-vulnerable/first
    paraphrases:
      - Piracy took over whole towns in Somalia.
      - In Nigeria kidnapping is an industry and schools have closed.
      - The foreigner flies home and locals live with a richer gang.
    paths:
      - chain: paying ransoms | + funds | the bribery of police | - destroys | law and order
        because: a gang with sudden wealth can outbid any official salary
        starts: topic
        ends: good
    impact: The freed hostage goes home. The villagers stay, with gunmen who now own the police and can offer their sons more than any farm.
    example: Ransoms for ships turned piracy into a major industry on the Somali coast.
    rebuttals:
      - kind: deny
        text: Kidnapping flourishes where the state has already collapsed. Stop the ransoms and the same gunmen live by robbing and taxing the villagers.
      - kind: turn
        text: Most hostages in those regions are local people, whom no commando will come for. A ban takes away their only way home.
    defence: Robbing poor villagers never bought speedboats and heavy weapons. It is ransom money that turns a few bandits into an army.
    question: What do you say to the village that must live beside the gang that you have just made rich?
  - id: hostages-die
    side: against
    label: the hostage's life
    claim: A ban condemns hostages who could have been brought home alive.
    principle: ends-and-means/second
    paraphrases:
      - If nobody pays, the captives get killed.
      - A human life is worth more than any sum of money.
      - You are sacrificing innocent people to send a message.
      - Countries that pay get their citizens back.
    paths:
      - chain: paying ransoms | + secures | the release of hostages | - prevents | needless deaths
        because: captors have a reason to keep a valuable prisoner alive
        starts: topic
        ends: bad
      - chain: paying ransoms | - shortens | captivity | + causes | lasting trauma
        because: a gang that has its money has no reason to wait
        starts: topic
        ends: bad
    impact: Someone who has done nothing wrong is left to die in a cellar, so that their death can teach a lesson to the people who killed them.
    rebuttals:
      - kind: outweigh
        text: Bringing one hostage home with cash pays for the seizure of several more. Their lives count equally, although we do not know their names yet.
      - kind: shrink
        text: A ban does not mean giving up on hostages. Mediation, pressure and rescue all remain, and have all brought people home.
    defence: The death that you accept is certain, and the ones that you hope to prevent are a theory. We can go after the gang once its prisoner is safe.
    question: Would you tell the hostage that the money was ready and you forbade it?
  - id: families
    side: against
    label: punishing desperate families
    claim: It is wrong to punish people for trying to save someone they love.
    principle: loyalty/first
    paraphrases:
      - Any parent would pay to get their child back.
      - You would be turning victims into criminals.
      - People acting under duress are not to blame.
      - It is my money and my family, so the state should stay out.
    paths:
      - chain: banning ransom payments | + leads to | prosecutions of parents | - undermine | faith in justice
        because: the relatives are far easier to catch than the gang
        starts: motion
        ends: good
    impact: The state fails to protect your child, fails to find her, and then prosecutes you for succeeding. No law should ask what no decent person could do.
    example: After hostages' families said that officials had threatened them with prosecution, the United States reviewed its policy and reassured them.
    rebuttals:
      - kind: shrink
        text: A ban need not punish a single parent. It can work through the banks, insurers and employers who supply the money.
      - kind: outweigh
        text: Love explains the payment, but it does not make it harmless. Nobody may save their own child by financing the seizure of someone else's.
    defence: Freezing a mother's savings while her child is held is a punishment, whatever you call it. The blame for the next crime lies with the kidnapper.
    question: If it were your child, would you obey this law?
  - id: secrecy
    side: against
    label: driving payments underground
    claim: Families would still pay under a ban, but without telling the police.
    principle: black-market/second
    paraphrases:
      - Kidnappings would just go unreported.
      - The money will move through shady middlemen.
      - You cannot enforce this against desperate people.
      - Investigators would lose their best source of information.
    paths:
      - chain: banning ransom payments | - discourages | reports to the police | + lead to | arrests
        because: a family that admits the abduction loses its chance to pay
        starts: motion
        ends: good
      - chain: banning ransom payments | + empowers | criminal middlemen | - endanger | hostages
        because: honest negotiators can no longer take the case
        starts: motion
        ends: good
    impact: Terrified amateurs deal with the gang alone, with no negotiator and no proof of life. The kidnapper's demand for silence now has the law behind it.
    rebuttals:
      - kind: shrink
        text: Some families would pay in secret, but far smaller sums. Without insurers and company funds, the great prizes disappear.
      - kind: deny
        text: It is hard to hide both a missing person and the sale of a house. Banks report such movements, so the police would usually know.
    defence: Most kidnappers are content with what relatives can borrow in cash. A smaller prize with no risk of arrest is a better business than before.
    question: Why would a parent call the police, knowing that their first act will be to block the payment?
  - id: other-motives
    side: against
    label: kidnapping for other ends
    claim: Armed groups would go on taking hostages even if nobody paid.
    principle: framework/second
    paraphrases:
      - Terrorists want publicity and prisoner swaps as well as cash.
      - No-concessions countries still have their citizens abducted.
      - Kidnappers do not check your passport first.
      - Captives who cannot be sold get used for propaganda.
    paths:
      - chain: banning ransom payments | + encourages | hostage executions | + spread | terror
        because: a captive who cannot be sold is still useful on video
        starts: motion
        ends: bad
      - chain: banning ransom payments | + encourages | demands for prisoner swaps | + release | dangerous militants
        because: a group that cannot get cash will ask for something else
        starts: motion
        ends: bad
    impact: The same people are seized, and all that changes is how the group gets its value out of them.
    example: Britain refuses to pay ransoms, and its citizens have still been kidnapped in Iraq, Syria and the Sahel.
    rebuttals:
      - kind: shrink
        text: A few groups take hostages for politics, but most kidnapping is plain business. Ending that part would spare most of the victims.
      - kind: deny
        text: Even political groups buy their hostages from gangs that want cash. With no ransom at the end of the chain, the supply dries up.
    defence: A gang needs only some captives to pay, and somebody in some country always will. It goes on seizing everyone and kills the unprofitable.
    question: If refusing to pay protects people, why are the citizens of countries that refuse still taken?
  - id: rescue
    side: against
    label: the danger of rescues
    claim: Without ransoms, the only way out is a rescue that may kill the hostage.
    principle: risk/second
    paraphrases:
      - Military raids often go wrong.
      - Negotiating is much safer than storming the building.
      - Soldiers and bystanders die in the crossfire.
      - Talking about money buys time and keeps the captive alive.
    paths:
      - chain: banning ransom payments | + prompts | armed rescue attempts | + risk | needless deaths
        because: negotiators with nothing to offer cannot keep the captors talking
        starts: motion
        ends: bad
      - chain: banning ransom payments | - cuts short | negotiations | + reveal | the hostage's whereabouts
        because: captors stop calling once there is nothing to discuss
        starts: motion
        ends: good
    impact: A guard needs only a second to shoot. Soldiers and neighbours are put in the line of fire too, to avoid handing over a bag of money.
    example: The aid worker Linda Norgrove was killed during an attempt to rescue her in Afghanistan.
    rebuttals:
      - kind: deny
        text: Rescue is not the only way out. Hostages are also freed through elders, mediators and pressure on the captors' backers.
      - kind: outweigh
        text: A rescue is risky, but it leaves the kidnappers dead or in prison. A ransom leaves them rich and looking for the next victim.
    defence: Mediators succeed when they have something to offer, and a release said to be free has often been paid for quietly. Forbid that and only force remains.
    question: If you were the hostage, would you want them to send the money or the commandos?
  - id: duty-of-care
    side: against
    label: those sent into danger
    claim: Employers who send people into danger must be free to buy their release.
    principle: corporate-responsibility/first
    paraphrases:
      - Aid workers and journalists will not go if they would be abandoned.
      - Shipping firms have a duty of care to their crews.
      - Kidnap insurance makes work in war zones possible.
      - We owe it to our staff to bring them home.
    paths:
      - chain: banning ransom payments | - deters | humanitarian work | + saves | lives
        because: charities cannot send staff whom they have no way to recover
        starts: motion
        ends: good
      - chain: banning ransom payments | - deters | reporting from war zones | + exposes | hidden wrongdoing
        because: an editor cannot promise to bring a captured journalist home
        starts: motion
        ends: good
    impact: Doctors and reporters would withdraw from the most dangerous places, and the people there would lose both their help and their witnesses.
    rebuttals:
      - kind: turn
        text: An employer known to buy back its staff has put a price on every one of them. Many aid agencies refuse ransoms for just that reason.
      - kind: deny
        text: An employer's duty is to keep people from being taken. It is met with guards, training and honest warnings, without paying the gangs.
    defence: Agencies say that they never pay because saying so is prudent, and they still need the option. No precaution makes a war zone safe.
    question: Would you sail through pirate waters for a firm that was forbidden to get you back?
  - id: shutdown
    side: against
    label: victims of ransomware
    claim: Some ransomware victims cannot survive without paying.
    paraphrases:
      - A hospital locked out of its records has patients dying.
      - Small businesses would go bankrupt.
      - What if hackers shut down the power grid or a pipeline?
    paths:
      - chain: banning ransom payments | + prolongs | computer shutdowns | - cripple | essential services
        because: rebuilding a locked network from nothing can take months
        starts: motion
        ends: good
    impact: The patients and the laid-off staff did not choose the weak password. They are the ones who would be made an example of.
    example: The British Library refused to pay its attackers, and its services were disrupted for well over a year.
    rebuttals:
      - kind: deny
        text: Paying hackers seldom brings a quick recovery. Their keys work slowly or badly, and the systems must be rebuilt anyway.
      - kind: turn
        text: Hackers pick hospitals because hospitals are the likeliest to pay. Make that impossible and they lose their reason to.
    defence: Victims try their backups first, and pay when there is nothing else. For them a slow key is the difference between a bad month and closing down.
    question: What should a hospital do when its backups are gone and its patients' records are locked?
  - id: state-failure
    side: against
    label: a state that failed
    claim: A state that cannot protect people may not forbid them to save themselves.
    principle: loyalty/first
    paraphrases:
      - The government failed to stop the kidnapping.
      - It's my money and my life.
      - In Mexico or Nigeria the police won't come or are in on it.
    paths:
      - chain: banning ransom payments | + breeds | anger at the state | - erodes | respect for the law
        because: officials who offer no rescue still forbid the only alternative
        starts: motion
        ends: good
    impact: We give up self-help in return for protection. A family that gets no protection and is denied self-help has been cheated twice.
    rebuttals:
      - kind: deny
        text: Paying a ransom is more than saving yourself. It arms a gang against your neighbours, and the state owes them protection too.
      - kind: turn
        text: Private ransoms let a government ignore kidnapping, since the influential buy their way out. Close that exit and they will demand real policing.
    defence: We let a man hand his wallet to a mugger, though that funds crime too. The duty to stop the gang lies with the state, and it cannot pass that to the victim.
    question: If you will not rescue my child, by what right do you stop me?
  - id: follow-money
    side: against
    label: following the money
    claim: A supervised ransom payment helps the police to catch the kidnappers.
    paraphrases:
      - You can mark the notes and trace the bitcoin.
      - The FBI got much of the Colonial Pipeline money back.
      - Pay first then hunt them down once the hostage is safe.
    paths:
      - chain: paying ransoms | + creates | a money trail | + leads to | arrests
        because: the gang has to collect the cash and then spend it
        starts: topic
        ends: good
    impact: A gang in hiding gives nothing away. The handover is the one moment when it must come out, and the freed hostage is the best witness.
    example: The man convicted of the Lindbergh kidnapping was caught by spending the ransom notes.
    rebuttals:
      - kind: shrink
        text: A few ransoms are traced and most vanish for good. Gangs in Russia or the Sahara do not care if we know who they are.
      - kind: deny
        text: A ban can still let the police stage a handover as a trap. What it stops is the private payment that nobody follows.
    defence: If every lawful payment is a trap, gangs will know it and kill the hostage. Tracing works because real payments are usual.
    question: How do you follow the money when none is allowed to move?
  - id: ban-buckles
    side: against
    label: a ban that will buckle
    claim: No government will hold to a ransom ban when lives are at stake.
    paraphrases:
      - They say they don't negotiate and then pay in secret.
      - No jury would convict a mother.
      - They'll just call it aid or go through Qatar.
    paths:
      - chain: banning ransom payments | + encourages | disguised deals | - undermine | public trust
        because: no minister can watch a citizen die on television
        starts: motion
        ends: good
    impact: The well-connected hostage will be quietly bought out and the obscure one left to the rule. Kidnappers will know that it bends.
    example: The Reagan administration secretly sold arms to Iran in the hope of freeing hostages, while publicly refusing to deal.
    rebuttals:
      - kind: deny
        text: Britain and America have refused terrorists' ransom demands at terrible cost. A law makes that easier, since the minister can say that his hands are tied.
      - kind: shrink
        text: A ban that is sometimes broken still stops the insurers, banks and companies. Most of the money goes through them.
    defence: Both have found a way whenever the pressure was great enough, with swaps and unfrozen funds. One exception tells every gang to push harder.
    question: Would you really prosecute the first mother who pays?
  - id: italy
    side: for
    answer_only: true
    label: Italy's asset freeze
    claim: Italy beat kidnapping by stopping families from paying.
    paraphrases:
      - They froze the relatives' assets and abductions collapsed.
      - The Sardinian gangs gave up after the 1991 law.
      - It has been tried and it worked.
    rebuttals:
      - text: Kidnapping in Italy was already falling, as policing improved and the gangs turned to drugs. Colombia tried a similar law, and its court ruled that a family cannot be punished for saving a life.
  - id: greater-number
    side: for
    answer_only: true
    label: the future victims
    claim: Refusing ransoms saves more lives in the long run.
    paraphrases:
      - One hostage today against a hundred tomorrow.
      - Governments must think of the greater good.
      - A few hard cases at first and then the kidnappings stop.
    rebuttals:
      - text: The hostage who dies is certain, and the people whom you hope to save are a guess. Countries that refuse ransoms have waited decades for the kidnappings to stop, and their citizens are still taken.
  - id: spare-families
    side: for
    answer_only: true
    label: sparing the families
    claim: A ransom ban need not send relatives to prison.
    paraphrases:
      - We'd target insurers, banks and companies.
      - Just block the transfer.
      - Judges can show mercy to desperate parents.
    rebuttals:
      - text: Blocking the money is the punishment, since it is their child who dies. And if relatives can pay with impunity, the gang still has every reason to take her.
  - id: other-means
    side: for
    answer_only: true
    label: other ways home
    claim: Hostages can be freed without paying.
    paraphrases:
      - We can still negotiate and use diplomacy.
      - Send in special forces.
      - Put the money into police and rescue teams.
    rebuttals:
      - text: Talks go nowhere when you have nothing to offer, and a raid needs an address. Even the best forces have killed the hostages that they came for, while most ransomed captives come home.
  - id: europe-pays
    side: for
    answer_only: true
    label: countries that pay
    claim: Countries that pay ransoms have bankrolled terrorism.
    paraphrases:
      - European governments gave al-Qaeda millions.
      - France pays so the French get targeted.
      - ISIS and Boko Haram got rich on hostages.
    rebuttals:
      - text: Those groups drew on oil, smuggling and extortion too, and seized whichever foreigner came within reach. The clearest difference is that French and Spanish hostages came home from Syria, and American and British ones did not.
  - id: already-illegal
    side: for
    answer_only: true
    label: the law on terrorist funding
    claim: Funding criminals is already illegal, and ransoms should be no exception.
    paraphrases:
      - It's a crime to give money to terrorists.
      - We ban bribes even when firms feel forced.
      - The UN has told states not to pay.
    rebuttals:
      - text: A briber or a donor wants something from the crime, and a ransom payer is its victim. The law has always treated what is done with a gun at a loved one's head differently.
  - id: traceable
    side: for
    answer_only: true
    label: catching secret payments
    claim: Secret ransom payments would be hard to hide.
    paraphrases:
      - You can't move millions without a bank noticing.
      - Listed companies have auditors.
      - Crypto is traceable on the blockchain.
    rebuttals:
      - text: Ransoms already travel as consultants' fees, or as cash raised by a cousin abroad. And a victim who has paid illegally has handed the gang a second thing to blackmail him with.
  - id: insurers
    side: for
    answer_only: true
    label: the ransom industry
    claim: Insurers and negotiators have turned ransom into a business.
    paraphrases:
      - Kidnap insurance guarantees the gang gets paid.
      - Hackers look for who has cyber cover.
      - Middlemen take a cut and keep it going.
    rebuttals:
      - text: Professional negotiators beat the price down and bring nearly all their hostages home. Remove them and a panicking family offers everything that it has on the first call.
  - id: support-fund
    side: for
    answer_only: true
    label: help for victims
    claim: A ransom ban can be phased in with help for the victims.
    paraphrases:
      - Set up a recovery fund for hacked firms.
      - Give everyone two years to sort out backups.
      - Start with the public sector and support the families.
    rebuttals:
      - text: A fund can replace a server, but it cannot restore lost records or a murdered son. And while the ban is partial, the gangs just turn on whoever may still pay.
  - id: knew-risks
    side: for
    answer_only: true
    label: travelling into danger
    claim: People who go to dangerous places must accept that no ransom will come.
    paraphrases:
      - They ignored the travel warnings.
      - Journalists know the risks.
      - Why should taxpayers bail out a reckless tourist?
    rebuttals:
      - text: Most hostages are seized near their own homes, and many others went to bring aid or crew a ship. You can refuse them public money without forbidding their families to use their own.
  - id: never-yield
    side: for
    answer_only: true
    label: refusing on principle
    claim: It is wrong to give in to people who take hostages.
    paraphrases:
      - We don't negotiate with terrorists.
      - Paying makes us look weak.
      - Crime should never be rewarded.
    rebuttals:
      - text: It is easy to be firm with somebody else's life. Bring the hostage home and then hunt the kidnappers, and the crime need not pay in the end.
  - id: united-front
    side: for
    answer_only: true
    label: a common front
    claim: A ransom ban would work if countries adopted it together.
    paraphrases:
      - It's a collective action problem.
      - We need an international treaty.
      - The G8 already pledged not to pay.
    rebuttals:
      - text: The leading democracies made that pledge, and several were soon reported to be paying again. It takes only a few payers to keep the trade alive, and then the faithful countries' hostages die for nothing.
  - id: your-child
    side: against
    answer_only: true
    label: if it were your child
    claim: Anyone would pay a ransom for their own child.
    paraphrases:
      - What if it was your daughter?
      - You can't put a price on a life.
      - Look a mother in the eye and tell her no.
    rebuttals:
      - text: Of course I would want to pay, and the kidnapper's whole trade depends on it. The law has to speak for the next child, who will be taken because I did.
  - id: foley
    side: against
    answer_only: true
    label: hostages who were not ransomed
    claim: Countries that refuse ransoms just get their hostages killed.
    paraphrases:
      - James Foley was beheaded while the Europeans went home.
      - Americans and Britons still get kidnapped.
      - Kidnappers don't check passports first.
    rebuttals:
      - text: Those hostages were taken into a market that other countries' payments had built. A few refusing while the rest pay is the worst arrangement, and is the reason for a ban that binds everyone.
  - id: usually-works
    side: against
    answer_only: true
    label: captors who keep their word
    claim: Paying a ransom usually works.
    paraphrases:
      - Most hostages come home alive.
      - Gangs need a reputation for delivering.
      - Hackers generally do send the key.
    rebuttals:
      - text: It works as any thriving business works, by satisfying enough customers to keep them coming. Count the people who were seized because it works, and the record looks very different.
  - id: other-income
    side: against
    answer_only: true
    label: other criminal income
    claim: Armed groups would fund themselves without ransoms.
    paraphrases:
      - They have drugs, oil and smuggling.
      - Ransoms are a drop in the ocean.
      - They'd just switch to another crime.
    rebuttals:
      - text: Gangs choose ransom because it pays best for the least effort, and some were built on little else. If they must turn to smuggling, they are poorer and nobody is chained in a cellar.
  - id: report-it
    side: against
    answer_only: true
    label: compulsory reporting
    claim: Ransom payments should be reported and supervised instead of banned.
    paraphrases:
      - Make victims tell the police first.
      - Australia requires firms to disclose them.
      - Allow it case by case with a licence.
    rebuttals:
      - text: A reported ransom buys exactly as many guns as a secret one. No official will refuse permission with a life at stake, so the gangs will know that the answer is always yes.
  - id: escalation
    side: against
    answer_only: true
    label: raising the pressure
    claim: Kidnappers would answer a ban with greater cruelty.
    paraphrases:
      - They'll torture hostages until the family breaks the law.
      - Getty's grandson had his ear cut off.
      - Hackers will hit hospitals harder to force an exception.
    rebuttals:
      - text: Cruelty is used because it gets results, and Getty paid after it. Once no threat can release the money, gangs have no reason to make one, or to take the hostage at all.
  - id: rich-evade
    side: against
    answer_only: true
    label: one law for the rich
    claim: A ransom ban would bind only the poor.
    paraphrases:
      - The rich will pay through offshore accounts.
      - Multinationals will use a foreign subsidiary.
      - Ordinary families are the ones who get caught.
    rebuttals:
      - text: It is the present system that sorts hostages by wealth. Large payments are the easiest to detect, and a company director has the most to lose by making one.
  - id: nigeria
    side: against
    answer_only: true
    label: bans that failed
    claim: Ransom bans have failed where they were tried.
    paraphrases:
      - Nigeria outlawed paying and kidnapping carried on.
      - Colombia's law was struck down.
      - US states that banned it still get ransomware.
    rebuttals:
      - text: Those bans were unenforced, or covered only a few payers, so the gangs still expected money. Italy actually froze the funds, and its kidnapping industry withered.
  - id: go-after-gangs
    side: against
    answer_only: true
    label: pursuing the criminals
    claim: The law should go after the kidnappers and hackers instead.
    paraphrases:
      - You're blaming the victim.
      - Somali piracy was ended by navies and guards.
      - Invest in policing and cyber security.
    rebuttals:
      - text: I would pursue them too, but many sit where no warrant reaches, and each arrest leaves a lucrative vacancy. The money is the one part of their business that is in our hands.
  - id: mugging
    side: against
    answer_only: true
    label: the comparison with mugging
    claim: Paying a ransom is no different from handing a mugger your wallet.
    paraphrases:
      - We don't prosecute people who are robbed.
      - Duress is a defence in law.
      - A bank teller is allowed to open the till.
    rebuttals:
      - text: A wallet is handed over in seconds and buys very little. A ransom is arranged over weeks through banks and insurers, and can equip a militia.
  - id: leaks
    side: against
    answer_only: true
    label: stolen secrets
    claim: Victims should be free to pay to keep stolen data private.
    paraphrases:
      - Hackers will publish patients' records.
      - Backups don't help against a leak.
      - Think of the therapy notes in Finland.
    rebuttals:
      - text: Nobody can buy back a copy. When police broke into the LockBit gang's servers, they found the data of victims who had paid to have it deleted.
  - id: bring-them-home
    side: against
    answer_only: true
    label: a duty to citizens
    claim: A government must do whatever it takes to bring its citizens home.
    paraphrases:
      - Leave no one behind.
      - Israel traded a thousand prisoners for one soldier.
      - Protecting its people is the state's first job.
    rebuttals:
      - text: The state owes the same duty to the citizens who will be harmed by the deal. One of the prisoners whom Israel traded for a single soldier went on to plan the seizure of hundreds more hostages.
