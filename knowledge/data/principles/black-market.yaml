format: 1
id: black-market
name: Black market
fits: [restrict, permit]
first:
  text: A ban makes a thing harder to get, and what is harder to get does less harm.
  weighing:
    - A few people will always get round a ban. I am counting the many who will never start.
    - A small hidden trade does less damage than a large open one.
  points:
    - id: fewer-users
      label: cutting supply
      claim: Far fewer people will do it when it is illegal and hard to find.
      paraphrases:
        - Most people obey the law, so use will drop.
        - If you can't just walk into a shop and get it, you won't bother.
        - Making it legal means many more people will try it.
        - A ban cuts off access.
      paths:
        - chain: '[BAN] | - cuts off | easy access | + feeds | harmful habits'
          because: most people will not go looking for an illegal supplier
          ends: bad
      impact: The people spared are the casual and the curious, who would only have started because it was easy.
      rebuttals:
        - kind: shrink
          text: The people a ban puts off are the casual ones, who were coming to little harm. Those most at risk want it most, and they will still find it.
        - kind: deny
          text: Making a thing illegal does not make people stop wanting it. It only changes who they get it from.
      defence: I do not need everyone to stop. Every bit of cost and bother loses some customers, and each of those is harm avoided.
      question: Do you really think just as many people would do it if they had to break the law first?
    - id: legitimacy
      label: making it normal
      claim: Legal status tells people that a thing is safe and acceptable.
      paraphrases:
        - If it's allowed, people assume it must be fine.
        - Legalising it normalises it.
        - Teenagers will think weed is harmless if shops sell it.
        - Legal ivory makes owning it respectable again.
      paths:
        - chain: '[BAN] | - removes | social approval | + feeds | harmful habits'
          because: people take the law as a guide to what is safe
          ends: bad
      impact: The young are the most affected, because they form their idea of normal from what they see done openly.
      rebuttals:
        - kind: deny
          text: Legal does not mean approved. Cigarettes stayed on sale while smoking went from glamorous to frowned upon.
        - kind: turn
          text: Making something illegal can make it more attractive. For the young, being forbidden is part of the appeal.
      defence: Smoking fell as the law pushed it out of one place after another. Opinion followed those restrictions.
      question: If something is openly allowed, why would anyone believe that it is really dangerous?
    - id: industry
      label: a legal industry
      claim: A legal industry will spend heavily on creating more demand.
      paraphrases:
        - Big business will advertise it and get people hooked.
        - Companies will lobby to water down every rule.
        - Betting firms push free bets at the people who lose most.
        - Cannabis corporations will behave just like big tobacco.
      paths:
        - chain: '[BAN] | - shuts down | commercial promotion | + creates | harmful demand'
          because: illegal sellers cannot buy adverts or open on the high street
          ends: bad
      impact: A business grows by finding new customers and getting more out of old ones, whatever it does to them.
      rebuttals:
        - kind: deny
          text: Something can be legal without being promoted. We can forbid the adverts and license the sellers.
        - kind: turn
          text: Illegal sellers want more customers just as much as a legal industry does. The difference is that they have no licence to lose.
      defence: Limits on marketing last until the industry is rich enough to lobby against them. A legal trade gets a seat at the table where its rules are written.
      question: Why would a business that profits from this ever want less of it?
    - id: cover
      label: cover for abuse
      claim: A legal trade gives cover to the illegal one.
      paraphrases:
        - Criminals just hide behind the licensed market.
        - It's easier to police when all of it is illegal.
        - Poached tusks get passed off as legal ivory.
        - Traffickers use licensed brothels as a front.
      paths:
        - chain: '[BAN] | - removes | legal cover | + shelters | criminal suppliers'
          because: police no longer have to tell lawful trade from unlawful
          ends: bad
      impact: The worst abuses carry on behind a respectable front, where nobody thinks to look for the victims.
      rebuttals:
        - kind: deny
          text: A legal trade does not hide criminals, it takes their customers. Few people choose an illegal supplier when there is a safe one next door.
        - kind: turn
          text: Licensed operators keep records and report their illegal rivals. Outlaw them all and the police lose their best informants.
      defence: Criminals skip the taxes and the rules, so they can always undercut. All they need is forged paperwork and a crowd to hide in.
      question: How does an inspector tell the lawful from the unlawful when both have the right papers?
    - id: intervene
      label: the power to step in
      claim: Making it illegal lets the authorities step in before the harm gets worse.
      paraphrases:
        - The police can't do anything while it is legal.
        - A ban gives us the tools to go after the people responsible.
        - An arrest is often what gets an addict into treatment.
        - Officers can only raid the dog fights because they are a crime.
      paths:
        - chain: '[BAN] | + enables | early intervention | - prevents | serious harm'
          because: officers gain the right to search and seize and shut down
          ends: bad
      impact: Families and neighbours often see the damage coming. While it is lawful, they are told that nobody can act until someone is badly hurt.
      rebuttals:
        - kind: deny
          text: The authorities do not need a ban in order to step in. An inspector can walk into licensed premises any day, while the police must first find the illegal ones.
        - kind: turn
          text: When the authorities step in under a ban, they bring an arrest and a record. That often does more damage than the thing that they interrupted.
      defence: An inspector can only check that the harm is being done by the rules. I want someone who is allowed to stop it.
      question: What can an officer do for a worried family if no law has been broken?
second:
  text: A ban does not end demand. It hands the trade to people who follow no rules at all.
  weighing:
    - It will happen on both sides of this debate. Only on mine does it happen where the law can see it.
    - A legal harm can be measured and reduced. A hidden one just grows.
  points:
    - id: underground
      label: the black market
      claim: A ban drives it underground, into the hands of criminals.
      paraphrases:
        - People will just do it illegally anyway.
        - You create a black market run by gangs.
        - Prohibition didn't stop drinking, it just made the mafia rich.
        - Legalising it takes the money away from criminals.
      paths:
        - chain: '[BAN] | + creates | a black market | + funds | organised crime'
          because: the demand stays when the legal supply goes
          ends: bad
      impact: Criminals settle their disputes with violence, and it is the poorest neighbourhoods that have to live with it.
      example: Prohibition in America closed the saloons and made the bootleggers rich.
      rebuttals:
        - kind: shrink
          text: A black market cannot advertise or open on the high street. It will only ever be a fraction of the size of a legal one.
        - kind: deny
          text: Every law is broken by somebody. That some will do it in secret is a reason to enforce the ban, not to give up on it.
      defence: Enforcement raises the price, and a higher price is exactly what draws the next supplier in.
      question: When the legal supply is gone, who do you think meets the demand?
    - id: unsafe
      label: losing safety standards
      claim: What is illegal cannot be regulated, so it becomes more dangerous.
      paraphrases:
        - It's safer to keep it legal and regulate it.
        - There's no quality control on the black market.
        - Street drugs get cut with fentanyl.
        - Underground boxing matches have no doctor at ringside.
      paths:
        - chain: '[BAN] | - removes | safety standards | - prevent | serious harm'
          because: nobody can inspect or license what is officially not happening
          ends: bad
      impact: For those who carry on, a risk that could have been managed is left to whoever cuts the most corners.
      rebuttals:
        - kind: outweigh
          text: An illegal version may be riskier each time, but it happens far less often. A smaller risk spread over a huge legal market does more harm in total.
        - kind: shrink
          text: Regulation only tidies the edges. The main harm comes from the thing itself, and a licence does not remove it.
      defence: The worst harm falls on the few who will carry on regardless. Your ban keeps every one of them and strips away their protection.
      question: Who checks that it is being done safely once it is illegal?
    - id: no-help
      label: fear of seeking help
      claim: People will not seek help if it means admitting to a crime.
      paraphrases:
        - Victims can't go to the police when what they do is illegal.
        - Criminalising it just stigmatises vulnerable people.
        - Sex workers can't report violent clients.
        - Addicts won't call an ambulance for an overdose.
      paths:
        - chain: '[BAN] | + creates | fear of arrest | - silences | calls for help'
          because: telling a doctor or the police means confessing
          ends: good
      impact: Anyone who wants to cheat or hurt these people knows that they will stay silent.
      rebuttals:
        - kind: deny
          text: A ban need not make people afraid to get help. It can punish those who supply and profit, and protect anyone who comes forward.
        - kind: shrink
          text: People hide these troubles out of shame, even where everything is legal. The law is only a small part of their silence.
      defence: Even if you only charge the supplier, speaking up brings the police into your life. Frightened people do not rely on the small print.
      question: Would you report being hurt if it made you part of a criminal inquiry?
    - id: enforcement-cost
      label: the cost of policing
      claim: Enforcing a ban burns money and police time that are needed elsewhere.
      paraphrases:
        - The police have better things to do.
        - We could be taxing it instead of paying to chase it.
        - The war on drugs has cost billions and filled the prisons.
        - You can't possibly police every online poker game.
      paths:
        - chain: '[BAN] | - drains | police resources | + protect | public safety'
          because: each supplier who is caught is soon replaced by another
          ends: good
      impact: Every hour spent on that chase is taken from a victim who has called for help and is still waiting.
      rebuttals:
        - kind: shrink
          text: Most of a ban enforces itself, because lawful businesses simply stop. The police are only needed for what is left.
        - kind: outweigh
          text: Enforcement costs money, but so does the harm. A legal trade needs inspectors too, and leaves the public to pay for the damage.
      defence: A legal trade pays for its inspectors through tax and licence fees. An illegal one pays nothing and never stops needing to be chased.
      question: Which crimes should the police spend less time on, to make room for this?
    - id: substitution
      label: switching to something worse
      claim: Banning one thing pushes people towards substitutes that are even worse.
      paraphrases:
        - They will just switch to something more dangerous.
        - You only move the problem on to the next thing.
        - Ban vapes and people go back to cigarettes.
        - Outlawing cannabis gave us synthetic spice.
      paths:
        - chain: '[BAN] | + spreads | risky substitutes | + cause | serious harm'
          because: people still have the same urge and reach for whatever is left
          ends: bad
      impact: People give up a risk that we understand for one that nobody has studied, and the ban is recorded as a success.
      rebuttals:
        - kind: shrink
          text: A few people will hunt for a worse substitute. Most wanted that one thing because it was easy, and will switch to something harmless or to nothing.
        - kind: deny
          text: A worse substitute is no reason to allow the original. If it really is worse, the law can cover that too.
      defence: The law is always a step behind. Each time it catches up with one substitute, it sends people on to a stranger one.
      question: What do you think these people will turn to instead?
