format: 1
id: group-identity
name: Identity or integration
first:
  text: People who are treated as a group need to be able to stand as one, with a place and a voice of their own.
  weighing:
    - The majority has its own spaces and its own voice everywhere it goes. I am asking for a little of the same.
    - People can always step out of a strong community. They cannot step back into one that has dissolved.
  points:
    - id: refuge
      label: a space of their own
      claim: Marginalised people need spaces where they are not the odd one out.
      paraphrases:
        - Among your own you can drop your guard and stop explaining yourself.
        - Safe spaces give minorities a break from prejudice.
        - A gay bar is the one place where you can hold hands without looking round.
        - Black students thrive at colleges where nobody doubts that they belong.
      paths:
        - chain: '[SUBJECT] | + protects | safe spaces | + build | confidence'
          because: people get time among others who share their experience
          ends: good
        - chain: '[SUBJECT] | - erodes | safe spaces | + build | confidence'
          because: people lose time among others who share their experience
          ends: good
      impact: For someone on guard all day, one place to relax can be the difference between carrying on and dropping out.
      rebuttals:
        - kind: turn
          text: A separate space lets everywhere else off the hook. People who are mistreated get pointed to their own room, and the main one never changes.
        - kind: deny
          text: Sharing an identity does not make a space safe. Groups have their own bullies and their own misfits, who then have nowhere left to go.
      defence: Nobody lives in such a space all day. It is where people get back the strength to face everywhere else, and they cannot wait for everywhere else to improve.
      question: Where should someone go to stop being the only one in the room?
    - id: bloc-power
      label: strength in numbers
      claim: A group that organises as a group wins what scattered individuals cannot.
      paraphrases:
        - Minorities only get heard when they speak with one voice.
        - Identity politics is how the oppressed build collective power.
        - A Dalit party forces every coalition to bargain with Dalits.
        - One woman complaining is ignored, but a women's caucus can block the bill.
      paths:
        - chain: '[SUBJECT] | + strengthens | collective organising | + wins | equal rights'
          because: people with the same grievance find each other and act together
          ends: good
        - chain: '[SUBJECT] | - weakens | collective organising | + wins | equal rights'
          because: people with the same grievance are left to complain alone
          ends: good
      impact: A lone complainer can be ignored or punished. An organised group has votes and money that those in power need.
      rebuttals:
        - kind: turn
          text: Organising by identity teaches the majority to do the same. In a contest between blocs, the minority is by definition the smaller one.
        - kind: shrink
          text: A bloc that always votes together is soon taken for granted by one side and written off by the other. Its leaders get seats, and its members get little.
      defence: The majority already acts in its own interest, without having to name it. Staying scattered has never persuaded it to stop.
      question: Which excluded group ever won its rights by asking one person at a time?
    - id: assimilation
      label: the price of fitting in
      claim: Integration usually means that the minority gives up its culture to fit in.
      paraphrases:
        - Blending in is just assimilation on the majority's terms.
        - A language and a way of life die out without institutions of their own.
        - Children in mainstream schools end up unable to talk to their grandparents.
        - Nobody should have to change their name and straighten their hair to get a job.
      paths:
        - chain: '[SUBJECT] | - eases | pressure to assimilate | - erodes | minority cultures'
          because: people can get on without hiding what makes them different
          ends: good
        - chain: '[SUBJECT] | + increases | pressure to assimilate | - erodes | minority cultures'
          because: getting on comes to depend on acting like the majority
          ends: good
      impact: A language or custom that skips one generation is usually gone for good, and the family loses part of itself.
      rebuttals:
        - kind: deny
          text: Joining in changes the majority too. Its food, music and speech are full of what newcomers brought, and people manage two identities every day.
        - kind: outweigh
          text: A culture matters because of the people in it. If they choose a wider life, we have no business holding them back to keep it going.
      defence: The majority picks up a recipe and the minority loses a language. That is no equal exchange, and it is hardly a choice when your living depends on it.
      question: When the two ways of life differ, which side do you expect to do the changing?
    - id: own-voice
      label: knowing it from inside
      claim: A group's needs get overlooked unless its own members speak for it.
      paraphrases:
        - Outsiders do not have the lived experience to understand what we face.
        - Treating everyone as an individual hides the problems that a group shares.
        - A parliament of men never thought about maternity care.
        - Indigenous media cover the stories that national broadcasters miss.
      paths:
        - chain: '[SUBJECT] | + amplifies | minority voices | - challenge | official neglect'
          because: those who live with a difficulty get to describe it themselves
          ends: bad
        - chain: '[SUBJECT] | - muffles | minority voices | - challenge | official neglect'
          because: those who live with a difficulty are spoken for by outsiders
          ends: bad
      impact: Rules get written around the lives of those in the room. Everyone else pays for oversights that nobody even meant.
      rebuttals:
        - kind: deny
          text: No group has a single voice. Its self-appointed speakers are usually its richest and loudest, and know little of how the rest live.
        - kind: turn
          text: Say that only members can speak for a group, and everyone else stops trying to understand it. Its problems become its own business.
      defence: Members disagree about the answers, but they know what the questions are. An outsider cannot raise a problem that they have never noticed.
      question: How will people who have never met a problem know to put it on the agenda?
    - id: networks
      label: looking after their own
      claim: A close community gives its members the support that wider society denies them.
      paraphrases:
        - When the mainstream shuts you out, your own people open doors.
        - Minorities get ahead through their own mentors, lenders and networks.
        - New arrivals in Chinatown find a room, a job and a loan within a week.
        - Black-owned banks lent to families whom every other bank refused.
      paths:
        - chain: '[SUBJECT] | + sustains | community networks | + open up | opportunities'
          because: people stay close to those most willing to vouch for them
          ends: good
        - chain: '[SUBJECT] | - breaks up | community networks | + open up | opportunities'
          because: people drift away from those most willing to vouch for them
          ends: good
      impact: Someone with no money and no connections gets a first job, a first loan and a person to call in trouble.
      rebuttals:
        - kind: turn
          text: A community's support can become a ceiling. It leads to the same few streets and trades, while the best opportunities lie outside.
        - kind: shrink
          text: A disadvantaged group has little to share out. Its own networks can never make up for being absent from everyone else's.
      defence: A first rung is no ceiling. People move out into the wider world once somebody has backed them, and strangers were not offering.
      question: Who gives someone their first chance when the mainstream will not return their calls?
second:
  text: Equality comes from sharing the same rooms and the same chances, as individuals who are more than any label.
  weighing:
    - A separate space gives comfort now. A place in the mainstream changes what the next generation has to put up with.
    - Anyone who joins the wider world can still keep their heritage. Someone boxed into a group has lost the choice.
  points:
    - id: contact
      label: everyday contact
      claim: Prejudice fades when people from different groups share their daily lives.
      paraphrases:
        - Separation keeps us strangers, and people fear strangers.
        - It is hard to hate a group once you have friends in it.
        - Catholic and Protestant children who share a classroom grow up less suspicious.
        - Attitudes changed when people found that they had gay colleagues.
      paths:
        - chain: '[SUBJECT] | + increases | contact between groups | - wears down | prejudice'
          because: people of different backgrounds end up side by side
          ends: bad
        - chain: '[SUBJECT] | - reduces | contact between groups | - wears down | prejudice'
          because: people of different backgrounds end up in separate circles
          ends: bad
      impact: The people whose minds are changed go on to hire, to vote and to sit on juries.
      rebuttals:
        - kind: deny
          text: Contact on unequal terms does not cure prejudice. People have lived beside those they looked down on for centuries, and called their friends exceptions.
        - kind: outweigh
          text: Mixing makes the minority the teaching aid. They take the insults every day so that others can slowly learn better.
      defence: Working or learning together is how the terms become equal. Keeping apart leaves the prejudice whole, and people still have to meet it in the end.
      question: How does anyone unlearn a fear of people whom they never meet?
    - id: boxed-in
      label: being reduced to a label
      claim: Stressing group identity reduces people to a label that they never chose.
      paraphrases:
        - People are individuals, and no one trait says what they think.
        - Identity politics puts everyone in a box.
        - She wants to be known as a novelist, not as a black woman novelist.
        - A gay conservative gets told that he is not really gay.
      paths:
        - chain: '[SUBJECT] | - loosens | group labels | - restrict | individual freedom'
          because: people get seen for what they themselves do and think
          ends: good
        - chain: '[SUBJECT] | + hardens | group labels | - restrict | individual freedom'
          because: people get seen first as examples of their kind
          ends: good
      impact: Anyone who is mixed, unusual or simply interested in something else has to play a part that others wrote.
      rebuttals:
        - kind: deny
          text: The label was stuck on by those who discriminate, and ignoring it will not peel it off. Claiming it lets people decide what it means.
        - kind: shrink
          text: People carry many identities at once. Joining others who share one of them does not stop anyone from being everything else.
      defence: Bigots say that one trait is the most important thing about you. We do not beat them by agreeing and calling it a compliment.
      question: What happens to the person who does not think the way their group is supposed to?
    - id: sidelined
      label: being left on the margins
      claim: Keeping apart cuts a group off from mainstream jobs, networks and power.
      paraphrases:
        - Separate is never equal.
        - You have to be in the room where the decisions are made.
        - Children schooled only in a minority language struggle to get into university.
        - A women's league gets the small prizes and none of the top competition.
      paths:
        - chain: '[SUBJECT] | + widens | mainstream access | + brings | social mobility'
          because: people build skills and contacts beyond their own circle
          ends: good
        - chain: '[SUBJECT] | - narrows | mainstream access | + brings | social mobility'
          because: people build skills and contacts only within their own circle
          ends: good
      impact: The money and the decisions stay where they always were, and another generation grows up outside.
      rebuttals:
        - kind: deny
          text: These groups were shut out of the mainstream long before they built anything of their own. Giving up what they built will not get them let in.
        - kind: turn
          text: A base of their own is how people reach the mainstream. They gain skill and confidence there that a hostile institution would have crushed.
      defence: A side door easily becomes the only door. Once a group has its own smaller version, those who run the real thing feel no need to make room.
      question: If the best jobs and contacts are in the mainstream, how does staying outside it help anyone to get them?
    - id: gatekeepers
      label: power within the group
      claim: Closed communities give their leaders power over members who dissent.
      paraphrases:
        - Group rights protect the elders and trap the minority within the minority.
        - Self-appointed community leaders police who counts as loyal.
        - Religious councils pressure women to stay with violent husbands.
        - A gay teenager in a closed sect has nobody outside to turn to.
      paths:
        - chain: '[SUBJECT] | - weakens | community gatekeepers | - silence | dissenting members'
          because: people can get what they need without their elders' approval
          ends: good
        - chain: '[SUBJECT] | + empowers | community gatekeepers | - silence | dissenting members'
          because: belonging comes to depend on the approval of a few leaders
          ends: good
      impact: Women, the young and the doubters must obey, or lose everyone that they know.
      rebuttals:
        - kind: turn
          text: Communities close ranks when they feel under attack, and that is when hardliners rule. A secure group can afford to argue with itself.
        - kind: shrink
          text: Most communities have no gatekeeper with that kind of power. People come and go as they like, and keep the protection of the ordinary law.
      defence: A right to leave means little when your family, your work and your friends all stay behind. People need a life outside before they can say no.
      question: Who speaks for the member who disagrees with the people speaking for the group?
    - id: common-cause
      label: losing common cause
      claim: Organising by identity splits people who need to fight for the same things.
      paraphrases:
        - Identity politics fragments the coalition into competing grievances.
        - Universal demands win majorities, and group demands do not.
        - Bosses love it when black and white workers organise separately.
        - Tenants of every background have the same landlord and the same damp.
      paths:
        - chain: '[SUBJECT] | + builds | broad coalitions | + win | social reform'
          because: people rally round the needs that they all share
          ends: good
        - chain: '[SUBJECT] | - fractures | broad coalitions | + win | social reform'
          because: people are asked to put their own group's claims first
          ends: good
      impact: The worst off in every group lose the homes, wages and services that only a majority could have won.
      rebuttals:
        - kind: deny
          text: The split was there before anyone organised around it. Broad movements kept telling minorities to wait their turn, and their turn never came.
        - kind: turn
          text: Groups with their own organisations make stronger allies. They bring members and money to a coalition, and can trust it because they can leave.
      defence: A particular wrong can be fought as a wrong against a fellow citizen. That gives everyone a reason to turn up, where an identity gives most people a reason to stay at home.
      question: How does any one group reach a majority by talking only about itself?
