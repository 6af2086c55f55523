format: 1
id: localism
name: Local or central power
first:
  text: A decision is best made by the people who will have to live next door to it.
  weighing:
    - A local mistake harms one place and is soon noticed. A central mistake is made everywhere at once.
    - A plan that looks tidy from the centre counts for nothing unless it works on the ground, and the ground is where my side starts.
  points:
    - id: local-knowledge
      label: local knowledge
      claim: People on the spot understand their own needs better than a distant authority can.
      paraphrases:
        - Bureaucrats in the capital have no idea what it is like here.
        - Every area is different and needs its own solution.
        - A head teacher knows her pupils better than the ministry does.
        - Villagers know which fields flood.
      paths:
        - chain: '[SUBJECT] | + draws on | local knowledge | + produces | workable decisions'
          because: the people who see the problem daily get to shape the answer
          ends: good
        - chain: '[SUBJECT] | - shuts out | local knowledge | + produces | workable decisions'
          because: the choice falls to people who have never seen the place
          ends: good
      impact: Communities end up with what they need, instead of something designed for an average place that does not exist.
      rebuttals:
        - kind: shrink
          text: Knowing the streets is not the same as knowing the solution. Most places have much the same problems, and the centre has seen what works across all of them.
        - kind: deny
          text: A central authority can ask local people what they know. Hearing them does not require handing them the final say.
      defence: A consultation turns what people know into a paragraph in somebody's report. The detail that matters is lost on the way up.
      question: What does an official far away know about a place that its own people do not?
    - id: within-reach
      label: leaders within reach
      claim: Leaders who live among the people they govern are easier to hold to account.
      paraphrases:
        - Your voice counts for more in a small community.
        - Local government is closer to the voters.
        - You can corner your councillor in the supermarket.
        - Parents can turn up at the school board but never meet the minister.
      paths:
        - chain: '[SUBJECT] | + invites | close public scrutiny | - discourages | official neglect'
          because: residents can reach the person responsible and demand an answer
          ends: bad
        - chain: '[SUBJECT] | - weakens | close public scrutiny | - discourages | official neglect'
          because: those responsible never have to meet the people they let down
          ends: bad
      impact: An ordinary person with no money or connections can get something fixed, simply by turning up and refusing to go away.
      rebuttals:
        - kind: deny
          text: Local leaders are nearby, but hardly anyone is watching them. Few people vote in their elections, and often no reporter attends their meetings.
        - kind: turn
          text: When leaders live among those they govern, they also live among their friends and business partners. Closeness is how favours get done.
      defence: People ignore local politics when it decides nothing. Give it real power and a few hundred angry neighbours can end a career.
      question: Who is more likely to answer your complaint, someone down the road or someone with millions of other voters?
    - id: experiments
      label: room to experiment
      claim: Letting places try different answers shows everyone what works.
      paraphrases:
        - States are laboratories of democracy.
        - Regions compete and copy each other's best ideas.
        - One province tried public health insurance and the rest followed.
        - If one city's congestion charge flops, only that city suffers.
      paths:
        - chain: '[SUBJECT] | + encourages | local experiments | + reveal | good policies'
          because: one place can try an idea without persuading the whole country
          ends: good
        - chain: '[SUBJECT] | - stifles | local experiments | + reveal | good policies'
          because: nobody may try anything until everybody has agreed to it
          ends: good
      impact: Good ideas spread and bad ones stay small, so even places that never experiment end up better run.
      example: Public health insurance in Canada began in one province and spread to the rest.
      rebuttals:
        - kind: deny
          text: Places rarely learn from each other's experiments. They differ in too many ways to compare, and no leader likes admitting that the neighbours did better.
        - kind: shrink
          text: The centre can run trials too, and measure them properly. It can then give the winning answer to everyone at once.
      defence: The centre only tests ideas that it already likes. The valuable experiment is the one it would have refused to allow.
      question: If everywhere does the same thing, how will you ever find out that something else was better?
    - id: ownership
      label: a say for the community
      claim: People accept and support a decision when their own community has made it.
      paraphrases:
        - You need local buy-in or it will fail.
        - Communities resent having things imposed from above.
        - Villagers maintain the well that they chose to build.
        - Devolution calms separatist anger.
      paths:
        - chain: '[SUBJECT] | + builds | community ownership | + sustains | public cooperation'
          because: residents get a real hand in what happens around them
          ends: good
        - chain: '[SUBJECT] | - erodes | community ownership | + sustains | public cooperation'
          because: residents learn of the outcome after others have settled it
          ends: good
      impact: Almost any plan needs daily help from people who could quietly let it fail, and they give that help to what is theirs.
      rebuttals:
        - kind: deny
          text: A community is not of one mind. Those who lose the local argument feel just as imposed upon, and by their own neighbours.
        - kind: outweigh
          text: Some necessary decisions will never win a community's support. People come round to a thing that works, whoever decided on it.
      defence: Losing a vote in a room where you were heard is very different from receiving an order. People can live with the first.
      question: Why would people put any effort into a plan that nobody asked them about?
    - id: forgotten-places
      label: forgotten places
      claim: A distant government favours the places it knows and neglects the rest.
      paraphrases:
        - All the money goes to the capital.
        - Remote regions are always outvoted and ignored.
        - London gets new railways while the north waits.
        - The mining province sends its wealth away and gets nothing back.
      paths:
        - chain: '[SUBJECT] | + strengthens | regional bargaining power | - prevents | regional neglect'
          because: outlying places get leaders whose careers depend on them alone
          ends: bad
        - chain: '[SUBJECT] | - drains | regional bargaining power | - prevents | regional neglect'
          because: outlying places must compete for attention with the seat of power
          ends: bad
      impact: Whole regions watch their services close and their young people leave, because nobody in charge needs their votes.
      rebuttals:
        - kind: turn
          text: Neglected places are usually poor places, and the centre is what sends them money. Leave them to themselves and the capital keeps its wealth.
        - kind: shrink
          text: Favouritism does not end when power moves closer. The regional capital takes the money, and the villages are forgotten all over again.
      defence: Money that comes as a favour goes where it suits the giver. A place with powers of its own can build an economy instead of pleading for grants.
      question: Why would a government put a place first when it can win without that place's votes?
second:
  text: What affects us all should be decided for us all, and nobody's chances should depend on their address.
  weighing:
    - Each place can do what is best for itself and still leave everyone worse off. Only the centre has to count all of the people affected.
    - Having a say nearby is pleasant. Having the same rights and services as everybody else is essential.
  points:
    - id: postcode-lottery
      label: the postcode lottery
      claim: Leaving things to each area gives rich places good services and poor places bad ones.
      paraphrases:
        - It creates a postcode lottery.
        - Only the centre can move money from wealthy regions to poor ones.
        - Schools funded by local property tax are worst where need is greatest.
        - Your cancer treatment should not depend on your county.
      paths:
        - chain: '[SUBJECT] | - narrows | regional inequality | - limits | life chances'
          because: money raised in rich places can be spent in poor ones
          ends: good
        - chain: '[SUBJECT] | + widens | regional inequality | - limits | life chances'
          because: the places with most need have the least money to raise
          ends: good
      impact: A child born in a poor district gets less of everything, and has no way to move somewhere else.
      rebuttals:
        - kind: deny
          text: Sharing money between areas does not require running them. The centre can send poor places a fair grant and let them decide how to spend it.
        - kind: shrink
          text: Centrally run services vary hugely from place to place as well. Uniform rules hide the gap without closing it.
      defence: Rich areas stop paying for grants once the services are no longer shared. People fund a common system because they are in it too.
      question: How does the poorest area pay for the same services when it has the least to tax?
    - id: spillovers
      label: problems that cross boundaries
      claim: Problems that cross boundaries need one authority, or each place dumps them on its neighbours.
      paraphrases:
        - A patchwork of rules cannot deal with a shared problem.
        - Regions undercut each other in a race to the bottom.
        - The upstream state takes the water and leaves none downstream.
        - A virus does not stop at the county line.
      paths:
        - chain: '[SUBJECT] | + secures | joint action | - contains | shared problems'
          because: one body has to answer to people on both sides of the boundary
          ends: bad
        - chain: '[SUBJECT] | - fragments | joint action | - contains | shared problems'
          because: each place gains by leaving the cost to the next one
          ends: bad
      impact: Those who bear the cost live just over the line, where they have no vote on the decision that harms them.
      rebuttals:
        - kind: deny
          text: Neighbouring places make deals over shared problems all the time. They have to live with each other, which is a strong reason to keep their word.
        - kind: shrink
          text: Only a few problems really cross boundaries. Let the centre handle those, without using them as an excuse to take over the rest.
      defence: Voluntary deals fail just when they are needed, because the place that gains from the harm has no reason to sign.
      question: Why would one area pay to stop a harm that lands on another?
    - id: local-veto
      label: the local veto
      claim: Given a veto, every neighbourhood blocks the things that the whole country needs.
      paraphrases:
        - NIMBYs stop anything from getting built.
        - Everybody wants it, as long as it goes somewhere else.
        - Homeowners vote down every new block of flats.
        - One village can hold up a national railway for years.
      paths:
        - chain: '[SUBJECT] | - overcomes | local obstruction | - blocks | needed projects'
          because: the many who would benefit get counted alongside the few who object
          ends: good
        - chain: '[SUBJECT] | + empowers | local obstruction | - blocks | needed projects'
          because: those who object get a say that future beneficiaries never have
          ends: good
      impact: The losers are the people who would have lived or worked there, and they are never at the meeting.
      rebuttals:
        - kind: turn
          text: Neighbourhoods block things because they get the costs while the gains go elsewhere. Let them set the terms and keep a share, and they will bid for projects.
        - kind: outweigh
          text: A local veto is the only defence that a poor area has. Without it, everything unpleasant gets put wherever people have least influence.
      defence: No payment satisfies someone who likes things exactly as they are. Comfortable areas use a veto best, so the burden goes to poor ones anyway.
      question: If every place is allowed to say no, where does it go?
    - id: local-bosses
      label: local bosses
      claim: People need a higher authority to protect them from whoever dominates their area.
      paraphrases:
        - Local elites capture local government.
        - Minorities are at the mercy of the local majority.
        - It took federal power to end segregation in the South.
        - The village council is run by the biggest landowner.
      paths:
        - chain: '[SUBJECT] | - restrains | unchecked local elites | - trample | individual rights'
          because: victims can appeal to someone who owes the town nothing
          ends: good
        - chain: '[SUBJECT] | + entrenches | unchecked local elites | - trample | individual rights'
          because: victims must complain to friends of the people who wronged them
          ends: good
      impact: For the outsider or the unpopular family, a close community can be a place where every door is shut by the same hand.
      example: It took federal courts and federal troops to open some American schools to black children.
      rebuttals:
        - kind: turn
          text: A higher authority can be captured too, and then there is nowhere to run. You can at least move away from a bad town.
        - kind: shrink
          text: Courts can protect basic rights against local bullies. That does not require the centre to take over everyday decisions.
      defence: The people most at risk are the least able to move or to sue. They need someone with the power to step in.
      question: Where does someone turn when the people mistreating them also run the place?
    - id: capacity
      label: expertise and capacity
      claim: Small authorities lack the money and specialists to do difficult jobs well.
      paraphrases:
        - Local councils just do not have the expertise.
        - Doing it once centrally avoids duplication.
        - A national health service gets cheaper drugs by buying for everyone.
        - A tiny police force cannot run a cybercrime unit.
      paths:
        - chain: '[SUBJECT] | + builds up | pooled expertise | - prevents | costly mistakes'
          because: one skilled team can serve many places at once
          ends: bad
        - chain: '[SUBJECT] | - scatters | pooled expertise | - prevents | costly mistakes'
          because: every area has to solve the same problem from scratch
          ends: bad
      impact: Residents pay many times over for the same work, and have it done by people who are trying it for the first time.
      rebuttals:
        - kind: deny
          text: Small authorities can hire specialists or share them with their neighbours. Whole countries smaller than a big city run themselves very well.
        - kind: turn
          text: Local bodies lack skill because the centre has taken every job worth doing. Able people go where the decisions are made.
      defence: There are only so many specialists to go round. Once areas club together to share them, they have rebuilt a central body with nobody clearly in charge.
      question: How is every small area going to find and pay its own team of experts?
