format: 1
id: public-health
name: Public health
first:
  text: Keeping people alive and well is among the first duties of a government. Where illness can be prevented, it should not stand by.
  weighing:
    - You need your health to use any other freedom, so health comes first.
    - An inconvenience passes. A ruined body or an early death does not.
  points:
    - id: lives
      label: preventable illness
      claim: Acting on public health spares people avoidable illness and early death.
      paraphrases:
        - The government has a duty to protect our health.
        - This is about saving lives.
        - Anti-smoking laws have stopped so many people getting cancer.
        - Junk food is causing an epidemic of obesity and diabetes.
      paths:
        - chain: '[SUBJECT] | - reduces | preventable illness | + causes | early deaths'
          because: a small fall in risk adds up across a whole population
          ends: bad
        - chain: '[SUBJECT] | + spreads | preventable illness | + causes | early deaths'
          because: a small rise in risk adds up across a whole population
          ends: bad
      impact: Each case is someone who loses years of life, and a family that has to watch it happen.
      example: Deaths from lung cancer fell in the countries that drove down smoking.
      rebuttals:
        - kind: shrink
          text: Health measures mostly reach people who were careful already. Those at real risk of illness are the last to change.
        - kind: outweigh
          text: Avoiding illness is one good among many. People trade a little safety for pleasure or convenience every day, and they are not wrong to.
      defence: I do not need to reach everybody. Shift the risk slightly for millions, and a great many people live who would have died.
      question: How much avoidable illness would it take before you thought the state should care?
    - id: costs
      label: the cost of illness
      claim: Everyone pays when preventable illness fills the hospitals.
      paraphrases:
        - Prevention is cheaper than cure.
        - Unhealthy lifestyles are a burden on the taxpayer.
        - Drunk people clog up emergency rooms every weekend.
        - A free check-up costs less than treating a stroke later.
      paths:
        - chain: '[SUBJECT] | - eases | pressure on hospitals | + lengthens | waiting lists'
          because: problems are headed off before they need treatment
          ends: bad
        - chain: '[SUBJECT] | + adds to | pressure on hospitals | + lengthens | waiting lists'
          because: avoidable problems build up until they need treatment
          ends: bad
      impact: The bed taken by an avoidable case is a bed denied to someone who could have done nothing about theirs.
      rebuttals:
        - kind: deny
          text: Preventing illness does not reliably save money. People who live longer need more years of pensions and care.
        - kind: outweigh
          text: If hospital bills give the state a say in how we live, nothing is private. Sport, travel and having children all cost the health service money.
      defence: Long illness also takes people out of work, along with the relatives who nurse them. Healthy years pay a good deal back.
      question: Why wait to pay for the treatment when we could prevent the disease?
    - id: others
      label: harm to bystanders
      claim: One person's health risks spill over onto the people around them.
      paraphrases:
        - It doesn't only affect you, it affects everybody near you.
        - Children suffer for the unhealthy choices of adults.
        - Second-hand smoke hurts people who never lit up.
        - If you skip your vaccine you can infect someone vulnerable.
      paths:
        - chain: '[SUBJECT] | - limits | risks to bystanders | - damage | family life'
          because: what keeps one person well also protects the whole household
          ends: good
        - chain: '[SUBJECT] | + multiplies | risks to bystanders | - damage | family life'
          because: what makes one person ill soon touches the whole household
          ends: good
      impact: Children and carers bear the consequences of a risk that they never agreed to take.
      rebuttals:
        - kind: shrink
          text: Most health risks fall on the person who takes them. Deal with the few who endanger others, and leave the rest in peace.
        - kind: deny
          text: Nearly everything we do affects our families somehow. That kind of spillover is ordinary life, and gives the state no claim on us.
      defence: Nobody can pick out in advance which person will hurt someone. By the time we know, the bystander has already paid.
      question: What choice did the child in that household get?
    - id: surroundings
      label: unhealthy surroundings
      claim: Health depends on pressures and prices that individuals cannot control alone.
      paraphrases:
        - It's not a free choice when companies push it on you.
        - Poor people don't get the same chance to be healthy.
        - Tobacco firms get people hooked as teenagers.
        - In some neighbourhoods fast food is all you can afford.
      paths:
        - chain: '[SUBJECT] | + supports | healthy choices | - narrow | health inequality'
          because: most people follow whatever is cheap and close at hand
          ends: bad
        - chain: '[SUBJECT] | - obstructs | healthy choices | - narrow | health inequality'
          because: people short of money and time cannot avoid the risk
          ends: bad
      impact: People in poor districts die years sooner than their richer neighbours, and willpower does not explain the gap.
      rebuttals:
        - kind: deny
          text: People facing the same prices and pressures make very different choices about their health. Influence is not control.
        - kind: turn
          text: If hardship drives bad health, tackle the hardship. Managing poor people's habits adds one more pressure to their lives.
      defence: Some people beat the odds, but the odds still decide how many do. Those odds are what a society can change.
      question: If health is simply personal choice, why does it follow income so closely?
    - id: children
      label: protecting children's health
      claim: Lifelong health is shaped in childhood, before anyone can choose for themselves.
      paraphrases:
        - We have to protect kids from habits that they will carry for life.
        - Children don't get a say in what adults expose them to.
        - Nearly every smoker started as a teenager.
        - Small children are having rotten teeth pulled out.
      paths:
        - chain: '[SUBJECT] | + protects | children''s health | + shapes | life chances'
          because: fewer harmful habits take hold in the early years
          ends: good
        - chain: '[SUBJECT] | - endangers | children''s health | + shapes | life chances'
          because: more harmful habits take hold in the early years
          ends: good
      impact: By the time a person is old enough to decide, the habit or the damage may already be there. They never got the free choice.
      rebuttals:
        - kind: shrink
          text: Children's health justifies rules for children. It does not justify treating every adult as though they were one.
        - kind: deny
          text: Childhood health is shaped at home, by parents who know the child. A distant rule does little if the family is not persuaded.
      defence: Children live in the world that adults make, and pick up whatever is lying around in it. An age limit alone has never kept them apart.
      question: At what point did the child agree to the risk?
second:
  text: Your body and your way of life belong to you. The state may offer advice, but it has no business managing how adults live.
  weighing:
    - A life is measured by more than its length, and only its owner can say what makes it good.
    - The gain in health is a forecast. The loss of control over your own life is certain.
  points:
    - id: own-body
      label: the nanny state
      claim: Adults are entitled to decide which risks to take with their own health.
      paraphrases:
        - It's my body and the government should stay out of it.
        - We don't need a nanny state.
        - If I want a burger and a beer, that's my business.
        - A woman should choose for herself where she gives birth.
      paths:
        - chain: '[SUBJECT] | + respects | bodily autonomy | + underpins | human dignity'
          because: each adult gets to weigh risk against enjoyment
          ends: good
        - chain: '[SUBJECT] | - overrides | bodily autonomy | + underpins | human dignity'
          because: officials decide how much risk each adult may run
          ends: good
      impact: Competent people are treated as children, by strangers who know nothing of what they value.
      rebuttals:
        - kind: deny
          text: Many health risks are hardly chosen at all. They come from habits formed young, or from having no affordable alternative.
        - kind: outweigh
          text: The freedom to take one health risk is a small thing beside the freedom that illness takes away. Nobody is independent in a hospital bed.
      defence: People know that risks can end badly, and take them for reasons of their own. Disagreeing with a doctor does not make you incompetent.
      question: Is there any unhealthy choice that you think an adult has the right to make?
    - id: backfires
      label: resistance to health rules
      claim: People resist official pressure over their health and keep their habits.
      paraphrases:
        - Telling people how to live never works.
        - They'll just switch to something equally bad for them.
        - Tax fizzy drinks and people buy sweets instead.
        - Lecturing teenagers about drugs only makes them curious.
      paths:
        - chain: '[SUBJECT] | + preserves | trust in doctors | + improves | public health'
          because: people listen more readily when nobody is pushing them
          ends: good
        - chain: '[SUBJECT] | - erodes | trust in doctors | + improves | public health'
          because: advice starts to sound like an order from the government
          ends: good
      impact: Those who most need help stop listening, and they are still not listening when a real emergency comes.
      rebuttals:
        - kind: deny
          text: Health habits do shift under official pressure. People grumbled about seat belts and smoke-free pubs, and now hardly think about them.
        - kind: shrink
          text: A stubborn few will keep their habits whatever happens. The larger gain is among the young, who never form them.
      defence: The famous successes came after the public had been persuaded. Push ahead of people and you get evasion.
      question: If the reason for an unhealthy habit is still there, why would the habit go?
    - id: poor
      label: burdens on the poor
      claim: Policing lifestyles falls hardest on people who already have the least.
      paraphrases:
        - Health crusades are the well-off looking down on everyone else.
        - It shames people instead of helping them.
        - A sugar tax takes the most from poor families.
        - Obesity campaigns just make people too embarrassed to see a doctor.
      paths:
        - chain: '[SUBJECT] | - eases | social stigma | + deepens | isolation'
          because: nobody is singled out for the way they live
          ends: bad
        - chain: '[SUBJECT] | + feeds | social stigma | + deepens | isolation'
          because: people who fall short get blamed for being ill
          ends: bad
      impact: People with hard lives get the cost and the blame, while the comfortable carry on as before.
      rebuttals:
        - kind: turn
          text: Illness falls hardest on the poor, so they gain most from action on health. Leaving them alone is the costliest thing you can do to them.
        - kind: shrink
          text: A burden on poorer people is a matter of design. Pair the measure with real support and they come out ahead.
      defence: The support is promised and the pressure is delivered. Anyone who cannot change ends up just as ill and worse off.
      question: What happens to the person who cannot afford to live the way you recommend?
    - id: no-limit
      label: creeping control
      claim: Once health justifies interference, no part of private life is off limits.
      paraphrases:
        - Where do you draw the line?
        - Everything is bad for you somehow, so they could control anything.
        - First it's cigarettes, next it's chocolate.
        - Are you going to ban rugby and skiing too?
      paths:
        - chain: '[SUBJECT] | - checks | state overreach | - erodes | personal freedom'
          because: a line is drawn around how people live at home
          ends: good
        - chain: '[SUBJECT] | + invites | state overreach | - erodes | personal freedom'
          because: each health measure becomes the argument for the next
          ends: good
      impact: Every step looks small, so there is never a moment at which people get to refuse the whole journey.
      rebuttals:
        - kind: deny
          text: Health policy does have a limit, which is proportion. We act where the harm is large and the intrusion small, and voters punish anything more.
        - kind: outweigh
          text: You fear some future interference that we would be free to reject. The illness I am talking about is happening now.
      defence: The people judging what is proportionate are paid to count illness. Nobody in that room is paid to count lost pleasure.
      question: What principle tells you where to stop?
    - id: pleasure
      label: more to life than health
      claim: People reasonably trade some health for pleasure and company.
      paraphrases:
        - A longer life is not always a better one.
        - Health is not the only thing that matters.
        - A few pints with friends is worth the risk.
        - People love rugby even though it wrecks their knees.
      paths:
        - chain: '[SUBJECT] | + preserves | everyday pleasures | + enrich | ordinary lives'
          because: people can enjoy things that carry a little risk
          ends: good
        - chain: '[SUBJECT] | - takes away | everyday pleasures | + enrich | ordinary lives'
          because: anything that carries a risk is treated as a problem
          ends: good
      impact: Officials can count illnesses, and cannot count good evenings. So the things that make life worth living go into their sums as nothing.
      rebuttals:
        - kind: deny
          text: Much of what damages health is habit, and gives little pleasure. Many of those who do it wish that they could stop.
        - kind: outweigh
          text: Health is what every other pleasure depends on. A small enjoyment now is a poor trade for years of being too ill to enjoy anything.
      defence: Those who want to stop should get help. Most people are not trapped, and know quite well what they are getting in return.
      question: Do you do nothing at all that is bad for you, simply because you enjoy it?
