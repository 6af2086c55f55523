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
        - chain: "[BAN] | - cuts off | easy access | + feeds | harmful habits"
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
        - chain: "[BAN] | + creates | a black market | + funds | organised crime"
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
