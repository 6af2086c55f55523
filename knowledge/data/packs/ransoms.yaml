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
    impact: The case is closed with the gang still at large, and a whole region learns to treat abduction as a kind of tax.
    example: Hijackings off Somalia fell away once ships carried guards and navies pursued the pirates.
    rebuttals:
      - kind: turn
        text: A ransom is often how kidnappers get caught. The calls, the handover and the marked notes give the police their best leads.
      - kind: outweigh
        text: Hunting a gang while it holds a captive is how captives get shot. Bring the person home first, and pursue the kidnappers afterwards.
    defence: Once the hostage is home the urgency goes, and the pursuit seldom comes. States and employers get serious when buying their way out is no longer possible.
    question: Why would an employer pay for real protection while a ransom is cheaper?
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
    impact: Doctors and reporters would withdraw from the most dangerous places, and the people there would lose both their help and their witnesses.
    rebuttals:
      - kind: turn
        text: An employer known to buy back its staff has put a price on every one of them. Many aid agencies refuse ransoms for just that reason.
      - kind: deny
        text: An employer's duty is to keep people from being taken. It is met with guards, training and honest warnings, without paying the gangs.
    defence: Agencies say that they never pay because saying so is prudent, and they still need the option. No precaution makes a war zone safe.
    question: Would you sail through pirate waters for a firm that was forbidden to get you back?
