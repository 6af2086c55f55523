format: 1
id: environment
name: Environment
first:
  text: We depend on the natural world, and we cannot build another. Protecting it has to come before short-term gain.
  weighing:
    - Money that is lost can be earned again. A species or an ancient forest is gone for good.
    - The gain goes to some people for a few years. The damage stays with everyone who comes after.
  points:
    - id: ecosystems
      label: the systems we live on
      claim: Damaging nature destroys the systems that human life depends on.
      paraphrases:
        - There's no economy on a dead planet.
        - We need healthy ecosystems to survive.
        - Without bees we can't pollinate our crops.
        - Cutting down forests causes floods and wrecks the climate.
      paths:
        - chain: '[SUBJECT] | + protects | healthy ecosystems | + provide | food and clean water'
          because: the land and seas get a chance to recover
          ends: good
        - chain: '[SUBJECT] | - degrades | healthy ecosystems | + provide | food and clean water'
          because: nature is used up faster than it can recover
          ends: good
      impact: When the soil, the rain or the fish fail, those who live closest to the land go hungry first.
      rebuttals:
        - kind: shrink
          text: Not every use of nature threatens the systems that we live on. You are borrowing the stakes of global collapse for a limited and manageable harm.
        - kind: deny
          text: Changing nature is how we came to live so well. Farms, reservoirs and cities all replaced wild systems, and support far more people.
      defence: Collapse is made of small harms that each looked manageable. We usually find the limit only after we have crossed it.
      question: How much damage is too much, and how would you know before it was done?
    - id: future
      label: future generations
      claim: We have no right to leave future generations a depleted world.
      paraphrases:
        - We owe it to our children to be sustainable.
        - We're using up resources that aren't ours alone.
        - Our grandchildren will still be digging up our plastic.
        - If we overfish now there'll be nothing left for them to catch.
      paths:
        - chain: '[SUBJECT] | + conserves | natural resources | + sustain | future generations'
          because: we take less and leave more for later
          ends: good
        - chain: '[SUBJECT] | - depletes | natural resources | + sustain | future generations'
          because: today's users pay nothing for what tomorrow loses
          ends: good
      impact: They cannot vote, bargain or object, and they will live with every choice that we make.
      rebuttals:
        - kind: turn
          text: Future generations inherit our wealth and knowledge as well as our landscape. Holding back growth leaves them less able to solve their problems.
        - kind: outweigh
          text: People in the future are likely to be richer than we are. It is hard to ask today's poor to go without for their sake.
      defence: No amount of money will buy back a stable climate or a living sea. And their wealth depends on our not wrecking what produces it.
      question: Would the people who inherit this agree to the bargain, if we could ask them?
    - id: pollution
      label: pollution and health
      claim: Environmental damage makes people ill, especially the poorest.
      paraphrases:
        - Pollution is killing people.
        - Polluters profit while local communities pay the price.
        - Mines leak poison into villagers' drinking water.
        - Families next to landfills breathe toxic fumes.
      paths:
        - chain: '[SUBJECT] | - cuts | pollution | - damages | public health'
          because: less waste ends up in the air and water
          ends: good
        - chain: '[SUBJECT] | + adds to | pollution | - damages | public health'
          because: dumping waste is cheaper than dealing with it
          ends: good
      impact: Those who gain can afford to live somewhere else. Those who fall ill were never asked.
      rebuttals:
        - kind: outweigh
          text: Pollution harms health, but poverty harms it more. People live longest in the countries that industrialised.
        - kind: shrink
          text: Pollution that makes people ill can be dealt with at the pipe or the chimney. It does not justify holding back the activity itself.
      defence: Those countries got healthier still when they cleaned up, and industry fought it at every step. Nobody should have to trade their lungs for a wage.
      question: Would you accept this damage if it were next to your own home?
    - id: wildlife
      label: losing wildlife
      claim: Wild species and places have a value that cannot be replaced.
      paraphrases:
        - We have to protect biodiversity for its own sake.
        - Extinction is forever.
        - Palm oil plantations are wiping out orangutans.
        - Turtles are choking on our plastic bags.
      paths:
        - chain: '[SUBJECT] | + preserves | natural habitats | + shelter | wildlife'
          because: less pressure falls on the wild places that remain
          ends: good
        - chain: '[SUBJECT] | - damages | natural habitats | + shelter | wildlife'
          because: wild places count for nothing on a balance sheet
          ends: good
      impact: What took millions of years to appear can be lost in one lifetime, along with all we might have learned from it.
      rebuttals:
        - kind: outweigh
          text: Wildlife is precious, but it does not outrank a family's need for a home and an income. Calling it priceless only dodges that choice.
        - kind: shrink
          text: We can protect the places and species that are truly irreplaceable and still use the rest. Not every field is a rainforest.
      defence: Each loss is described as one that we can spare, until only scraps are left. People can meet their needs in many ways, and a species has only its habitat.
      question: What would you offer in exchange for something that can never be brought back?
    - id: livelihoods
      label: living off nature
      claim: Destroying nature ruins the livelihoods that depend on it.
      paraphrases:
        - Conservation is good for the economy in the long run.
        - Local people lose their living when the land is wrecked.
        - There are no fishing jobs once the fish are gone.
        - Tourists won't come to see a dead reef.
      paths:
        - chain: '[SUBJECT] | + conserves | natural resources | + sustain | local livelihoods'
          because: land and water get time to recover
          ends: good
        - chain: '[SUBJECT] | - depletes | natural resources | + sustain | local livelihoods'
          because: land and water are used faster than they can recover
          ends: good
      impact: Those who take the quick profit can move on. The people who fished, farmed or guided there are left with nothing to work with.
      rebuttals:
        - kind: outweigh
          text: Living off nature often means staying poor. Many who do it would gladly swap for a steady wage, and development is what offers one.
        - kind: turn
          text: Protecting nature is often what ends those livelihoods. The fence goes up, and local people are the first to be told to keep out.
      defence: A healthy forest or fishery pays every year for ever. Stripping it pays once, and usually pays somebody from elsewhere.
      question: What will people there live on once it has been used up?
second:
  text: People need homes, work and a way out of poverty. Protecting nature must not become a veto on human progress.
  weighing:
    - The cost to people is here and now, and it falls on those with least. Your benefit is distant and uncertain.
    - Prosperity gives us the means to repair nature. Poverty protects neither people nor the planet.
  points:
    - id: growth
      label: jobs and growth
      claim: Putting nature first costs jobs and holds back growth.
      paraphrases:
        - Green rules are strangling the economy.
        - People's livelihoods matter more than trees.
        - Shut the mine and the whole town is out of work.
        - Developing countries need to clear land to get out of poverty.
      paths:
        - chain: '[SUBJECT] | + attracts | investment | + creates | jobs'
          because: firms can put land and resources to productive use
          ends: good
        - chain: '[SUBJECT] | - deters | investment | + creates | jobs'
          because: projects become dearer and move somewhere less demanding
          ends: good
      impact: It is easy to ask for sacrifice from a secure job. The people who make it are those with no other work to go to.
      rebuttals:
        - kind: turn
          text: Jobs depend on nature too. When the fish, the soil or the forest is used up, the work goes with it and never returns.
        - kind: deny
          text: Protecting nature moves jobs more than it destroys them. Cleaning up and building better both need workers.
      defence: If the green option made more money, nobody would need pushing into it. The new jobs seldom reach the people who lost the old ones.
      question: How many livelihoods would you give up for this, and whose?
    - id: prices
      label: the price of going green
      claim: Environmental demands make everyday essentials more expensive.
      paraphrases:
        - Being eco-friendly is a luxury the poor can't afford.
        - The costs just get passed on to consumers.
        - Sustainable packaging puts up the weekly shop.
        - Protecting the green belt is why nobody can afford a house.
      paths:
        - chain: '[SUBJECT] | - lowers | living costs | + deepen | poverty'
          because: producers can use the cheapest methods and materials
          ends: bad
        - chain: '[SUBJECT] | + raises | living costs | + deepen | poverty'
          because: producers pass the expense of greener methods to their customers
          ends: bad
      impact: A price rise that the comfortable never notice decides what a poor family does without.
      rebuttals:
        - kind: deny
          text: The dirty option only looks cheaper because somebody else pays for the damage. The cost was always there, in illness and clean-up bills.
        - kind: shrink
          text: The price of going green tends to fall quickly once firms have to compete on it. In the meantime we can help poorer households directly.
      defence: The price rise is immediate and the help is only a promise. A family cannot pay for groceries with damage avoided in thirty years.
      question: Why should those with the least pay the largest share of their income for this?
    - id: wealth-cleans
      label: prosperity cleaning up
      claim: Growth and invention solve environmental problems better than restraint does.
      paraphrases:
        - Technology will fix it if we let the economy grow.
        - Richer countries can afford to look after nature.
        - High-yield farming feeds more people on less land.
        - LED bulbs saved more power than telling people to switch off.
      paths:
        - chain: '[SUBJECT] | + builds | prosperity | + funds | clean technology'
          because: resources go to their most productive use
          ends: good
        - chain: '[SUBJECT] | - slows | prosperity | + funds | clean technology'
          because: effort goes into doing less instead of doing better
          ends: good
      impact: People will not stay poor for the planet's sake. A solution lasts only if it lets them live better.
      rebuttals:
        - kind: deny
          text: Growth does not clean up by itself. Rich countries got cleaner by passing laws, and by sending their dirtiest work abroad.
        - kind: outweigh
          text: Waiting for invention is a gamble with things that cannot be restored. No future technology helps a habitat that has already gone.
      defence: Those laws came when people could afford them and the technology existed. Prosperity is what made them possible.
      question: Which takes better care of its rivers and air, a rich country or a desperate one?
    - id: blocking
      label: blocking what we need
      claim: Environmental caution delays things that people badly need.
      paraphrases:
        - Red tape means nothing ever gets built.
        - Activists block every project.
        - A railway gets held up for years over some bats.
        - Even wind farms are stuck waiting for impact assessments.
      paths:
        - chain: '[SUBJECT] | + speeds up | vital projects | + raise | living standards'
          because: there are fewer grounds on which to stall a decision
          ends: good
        - chain: '[SUBJECT] | - delays | vital projects | + raise | living standards'
          because: every objector gains another reason to say no
          ends: good
      impact: The people who would have had the home, the power or the road never get a hearing, because nobody knows who they are.
      rebuttals:
        - kind: outweigh
          text: A delay for the environment's sake costs months or years. A careless project does damage that lasts for centuries.
        - kind: turn
          text: Taking care over nature early saves time later. Projects that skip it end up in floods, lawsuits and clean-ups.
      defence: Delay is not neutral, because many projects die of it. Meanwhile we go on using the older and dirtier things that they would have replaced.
      question: Is there any level of harm to nature that you would accept for something people need?
    - id: local-burden
      label: who bears the sacrifice
      claim: Comfortable outsiders demand green sacrifices that poorer communities have to make.
      paraphrases:
        - Environmentalism is a luxury of the rich.
        - Rich countries wrecked their own nature and now lecture everyone else.
        - Villagers get evicted to make a national park for tourists.
        - City voters want wolves back, and hill farmers lose the sheep.
      paths:
        - chain: '[SUBJECT] | + respects | local control | + protects | poor communities'
          because: those who live on the land decide how it is used
          ends: good
        - chain: '[SUBJECT] | - overrides | local control | + protects | poor communities'
          because: people far away decide what the land is for
          ends: good
      impact: People who already have homes and careers get a clear conscience. People who have neither are told to stay as they are.
      rebuttals:
        - kind: deny
          text: Protecting nature is not an outsider's hobby. Poor communities often lead the fight, because it is their water and their land being spoiled.
        - kind: shrink
          text: An unfair share of the sacrifice is a reason to pay those who bear it. It is no reason to let the damage go ahead.
      defence: Compensation is always promised, and it comes late or never. If local people really want the protection, you can leave the decision with them.
      question: What are you giving up that compares with what you ask of them?
