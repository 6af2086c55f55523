format: 1
id: globalisation
name: Openness or protection
first:
  text: A country grows rich by dealing with the world, and every wall it builds shuts its own people in.
  weighing:
    - The losses from openness are easy to photograph, but the gains are larger and reach every household.
    - A richer country can afford to help those who lose out. A sheltered one has less to share with every year that passes.
  points:
    - id: cheaper-goods
      label: cheaper goods
      claim: Buying from the world makes everyday goods cheaper, while barriers tax our own shoppers.
      paraphrases:
        - Tariffs are paid by consumers.
        - Imports give people lower prices and more choice.
        - Families can afford clothes because they are made abroad.
        - Steel duties make every car and washing machine dearer.
      paths:
        - chain: '[SUBJECT] | + lets in | affordable imports | - lower | living costs'
          because: shoppers can buy from whoever makes a thing most cheaply
          ends: bad
        - chain: '[SUBJECT] | - keeps out | affordable imports | - lower | living costs'
          because: foreign sellers face extra costs before they reach our shelves
          ends: bad
      impact: Poor families spend the largest share of their income on food and clothes, so they gain most when those cost less.
      rebuttals:
        - kind: outweigh
          text: Cheaper goods save each shopper a little, and cost some workers everything. A bargain is no use to someone with no wage.
        - kind: shrink
          text: Imports stay cheap only until our own producers have closed. After that, the foreign supplier names the price.
      defence: Those small savings come on nearly everything that a family buys. It costs less to help displaced workers directly than to overcharge a whole country.
      question: Why should a poor family pay extra so that a favoured company can avoid competing?
    - id: export-markets
      label: selling to the world
      claim: Access to foreign markets creates far more work than the home market alone could support.
      paraphrases:
        - Countries grow rich by exporting what they do best.
        - If we shut them out, they will shut out our exporters.
        - Garment exports lifted millions of Bangladeshis out of poverty.
        - Our farmers lost their buyers in the trade war.
      paths:
        - chain: '[SUBJECT] | + expands | export industries | + create | jobs'
          because: firms can reach far more customers than live at home
          ends: good
        - chain: '[SUBJECT] | - shrinks | export industries | + create | jobs'
          because: other countries close their doors when we close ours
          ends: good
      impact: A worker's prospects no longer depend on what the neighbours can afford, which matters most where the neighbours are poor.
      rebuttals:
        - kind: shrink
          text: Export jobs go to a few cities and a few skills. The places that lose their industries are not the places that gain new ones.
        - kind: turn
          text: Living on foreign markets means living on the cheapest bid. The work leaves as soon as another country offers lower wages.
      defence: Exporters buy from local suppliers and their staff spend in local shops. When the simplest work moves on, the skills and ports remain for something better.
      question: Who will buy what we make once other countries treat our goods as you would treat theirs?
    - id: keeps-firms-sharp
      label: foreign competition
      claim: Foreign competition forces our firms to improve, while shelter lets them stay bad.
      paraphrases:
        - Protected industries get lazy and inefficient.
        - Infant industries never grow up.
        - India built the same outdated car for decades behind tariffs.
        - The national airline only improved when foreign carriers arrived.
      paths:
        - chain: '[SUBJECT] | + increases | competitive pressure | + raises | productivity'
          because: home firms have to match the best in the world
          ends: good
        - chain: '[SUBJECT] | - removes | competitive pressure | + raises | productivity'
          because: home firms keep their customers however badly they perform
          ends: good
      impact: Wages can only rise for long when work becomes more productive, so a sheltered economy keeps its own workers poor.
      rebuttals:
        - kind: deny
          text: A young firm facing a global giant does not improve, it closes. You cannot learn from a contest that ends on the first day.
        - kind: shrink
          text: Firms can be kept sharp by rivals at home. Shelter from foreign competition can also come with targets and an end date.
      defence: The end date never arrives. A sheltered firm finds it cheaper to lobby for an extension than to build a better product.
      question: Why would a firm improve when its customers are not allowed to go elsewhere?
    - id: know-how
      label: ideas from abroad
      claim: Openness brings in the investment, skills and ideas that a country lacks.
      paraphrases:
        - Foreign investment transfers technology.
        - Countries that cut themselves off fall behind.
        - Engineers trained at the multinational go on to found local firms.
        - Our music and food got better by borrowing from abroad.
      paths:
        - chain: '[SUBJECT] | + brings in | foreign know-how | + speeds up | development'
          because: people learn new methods by working alongside those who use them
          ends: good
        - chain: '[SUBJECT] | - shuts out | foreign know-how | + speeds up | development'
          because: outsiders take their money and methods to more welcoming places
          ends: good
      impact: A country can learn in a few years what took others generations, and what its people have learned stays with them.
      rebuttals:
        - kind: deny
          text: Foreign firms guard their skills and ideas. They keep the design work at home, send us the assembly, and take the profits out.
        - kind: turn
          text: Foreign investment often buys up the best local firms and hires away their talent. The country ends up less able to do things for itself.
      defence: No firm can run a business without training staff and suppliers. Some of them always leave and set up on their own.
      question: Why spend decades reinventing what somebody is willing to come and show us?
    - id: trade-peace
      label: peace through trade
      claim: Countries that depend on each other's trade have too much to lose by fighting.
      paraphrases:
        - Economic interdependence prevents war.
        - You do not bomb your best customer.
        - Sharing coal and steel made war between France and Germany unthinkable.
        - Decoupling from China removes a reason for restraint.
      paths:
        - chain: '[SUBJECT] | + deepens | commercial ties | - discourage | war'
          because: businesses on each side come to need customers on the other
          ends: bad
        - chain: '[SUBJECT] | - cuts | commercial ties | - discourage | war'
          because: each side learns to get along without the other's custom
          ends: bad
      impact: Every trading firm becomes a voice for calm in its own capital, and a single war avoided is worth years of growth.
      example: France and West Germany pooled their coal and steel so that another war between them would be harder to start.
      rebuttals:
        - kind: deny
          text: Trade does not stop leaders who want a war. Britain and Germany were major trading partners on the eve of the First World War.
        - kind: turn
          text: Depending on a rival's trade can invite aggression. It bets that we need its goods too much to stand up to it.
      defence: Trade need not prevent every war to prevent many. We remember the quarrels that exploded, and forget all those that were settled because business mattered more.
      question: Is a rival more dangerous when it has a great deal to lose with us, or nothing?
second:
  text: A country is a home before it is a market, and it is entitled to protect what its people make and how they live.
  weighing:
    - A cheap import can be bought at any time. An industry or a way of life, once lost, does not come back.
    - The gains from openness are spread thinly, while the losses land on the same places all at once. I weigh a ruined town above a small discount.
  points:
    - id: heritage
      stance: con
      label: losing cultural heritage
      claim: It wears away local cultures until everything looks the same.
      paraphrases:
        - This homogenises culture.
        - Communities lose ownership of their own heritage.
        - Hollywood drowns out local film industries.
        - Tourism turns sacred dances into hotel entertainment.
      paths:
        - chain: '[SUBJECT] | - displaces | local culture | + sustains | community identity'
          because: whatever has the largest audience sets the pattern for everyone
          ends: good
      impact: A language or craft that skips one generation is gone, along with a way of seeing that existed nowhere else.
      rebuttals:
        - kind: deny
          text: Local cultures have always borrowed and changed. They take what arrives and make something of their own from it.
        - kind: turn
          text: A wider audience is often what saves a local culture. Sealed off, it dwindles along with its oldest members.
      defence: Borrowing between equals enriches both. When one side owns the screens and the shops, the change runs only one way.
      question: Who passes that heritage on once the young have no use for it?
    - id: hollowed-towns
      label: hollowed-out towns
      claim: Cheap foreign competition wipes out industries that whole communities depend on.
      paraphrases:
        - Our jobs get shipped overseas.
        - Local producers cannot survive a flood of imports.
        - The steelworks closed and the town died with it.
        - Imported chicken ruined Ghana's poultry farmers.
      paths:
        - chain: '[SUBJECT] | + shelters | home industries | + sustain | working communities'
          because: local producers are spared a price war that they cannot win
          ends: good
        - chain: '[SUBJECT] | - undercuts | home industries | + sustain | working communities'
          because: orders go to whichever country will do the work for least
          ends: good
      impact: When the main employer goes, the shops and the young people follow, and those left behind may never work again.
      rebuttals:
        - kind: deny
          text: Machines have replaced far more industrial workers than foreign competition has. Keep out the imports and those jobs still go.
        - kind: turn
          text: Shielding one industry raises costs for every firm that buys from it. You save a town that you can see by harming others that you cannot.
      defence: People can adjust to change that takes a generation. A flood of imports closes everything at once, and no new employer comes to replace it.
      question: What is a worker of fifty supposed to do when the only industry in town has gone?
    - id: infant-industry
      label: young industries
      claim: New industries need shelter until they are strong enough to face established foreign rivals.
      paraphrases:
        - Infant industries must be protected while they grow.
        - Rich countries developed behind tariffs and then kicked away the ladder.
        - South Korea sheltered its carmakers before they took on the world.
        - Without protection we will export raw cocoa for ever.
      paths:
        - chain: '[SUBJECT] | + nurtures | young industries | + drive | development'
          because: beginners get paying customers while they are still learning
          ends: good
        - chain: '[SUBJECT] | - smothers | young industries | + drive | development'
          because: beginners must face rivals with a head start of decades
          ends: good
      impact: Without that chance, a poor country goes on selling raw materials cheaply and buying them back as finished goods.
      example: South Korea kept out foreign cars for years while its own makers learned the trade.
      rebuttals:
        - kind: deny
          text: Sheltered industries seldom get strong, because they never have to. For every success there are many that are still pleading for time decades later.
        - kind: outweigh
          text: While a new industry learns, everyone else must buy its costly, inferior goods. That holds back all the businesses that could be succeeding now.
      defence: Shelter can be tied to results and withdrawn from those who fail. It does not guarantee success, but few industrial powers got there without it.
      question: How does a beginner survive long enough to get good, against a rival with fifty years' practice?
    - id: self-reliance
      label: secure supplies
      claim: A country that relies on foreigners for essentials is helpless when they stop supplying.
      paraphrases:
        - We need to be self-sufficient in strategic goods.
        - Global supply chains snap in a crisis.
        - In the pandemic every country kept its masks for itself.
        - Russia used Europe's need for gas as a weapon.
      paths:
        - chain: '[SUBJECT] | - reduces | reliance on imports | - endangers | essential supplies'
          because: the ability to make vital things is kept alive at home
          ends: good
        - chain: '[SUBJECT] | + deepens | reliance on imports | - endangers | essential supplies'
          because: home producers close once buying abroad becomes the habit
          ends: good
      impact: A farm or a factory cannot be conjured up in the week that it is needed, and meanwhile people go without.
      rebuttals:
        - kind: turn
          text: Relying only on ourselves puts every essential at the mercy of one bad harvest or one strike. Safety comes from having many suppliers.
        - kind: shrink
          text: Very few goods are truly essential, and those can be stockpiled or bought from allies. Every industry calls itself strategic when it wants protection.
      defence: In a global crisis all of those suppliers run short together, and each serves its own people first. Even allies do.
      question: When there is not enough to go round, why would another country supply us before its own people?
    - id: undercutting
      label: undercutting our standards
      claim: Open markets reward whichever country treats its workers and its environment worst.
      paraphrases:
        - Globalisation is a race to the bottom.
        - Our firms cannot compete fairly with sweatshops.
        - Our farmers obey welfare rules that imported meat ignores.
        - Factories move to wherever they are allowed to pollute.
      paths:
        - chain: '[SUBJECT] | - halts | cut-throat competition | - erodes | decent standards'
          because: producers can no longer win our custom by dodging our rules
          ends: good
        - chain: '[SUBJECT] | + accelerates | cut-throat competition | - erodes | decent standards'
          because: firms can escape any rule by moving the work abroad
          ends: good
      impact: Workers abroad get the dangerous conditions, and workers here are told to accept less or lose their jobs.
      rebuttals:
        - kind: turn
          text: Exporting is how poor countries come to afford better standards. Shut out their goods and their workers go back to something worse.
        - kind: deny
          text: Business does not simply flow to the worst standards. Most investment goes to well-regulated countries, because skills and reliable courts matter more.
      defence: A firm does not have to move to do the damage. The threat of moving is enough to stop a pay claim or a safety law.
      question: If it is wrong to make something that way here, why is it fine to buy it made that way elsewhere?
