format: 1
id: resistance
name: Force and resistance
first:
  text: People who are denied justice by the rules are not bound to seek it only within the rules.
  weighing:
    - Order is only worth what it protects. I weigh the harm of a struggle against a whole lifetime of oppression.
    - You count the cost of fighting back. I also count the cost of every year spent waiting.
  points:
    - id: channels-closed
      label: closed lawful routes
      claim: Lawful routes to change are useless when the oppressor controls them.
      paraphrases:
        - They have tried asking nicely, and this is the last resort.
        - You can't work within a system that was built to shut you out.
        - Black South Africans had no vote with which to end apartheid.
        - The villagers can't sue the mine when the company owns the judges.
      paths:
        - chain: '[SUBJECT] | + opens | routes around the system | + bring | political change'
          because: people stop waiting for permission from those who wrong them
          ends: good
        - chain: '[SUBJECT] | + encourages | faith in rigged institutions | + prolongs | oppression'
          because: people are told to keep asking those who always refuse
          ends: bad
      impact: People with no real vote and no fair court can follow every rule for a lifetime, and leave their children the same injustice.
      rebuttals:
        - kind: deny
          text: Lawful routes are slow, which is different from closed. Rulers need workers, customers and taxpayers, and all of those can walk away peacefully.
        - kind: turn
          text: Giving up on lawful routes abandons the one contest that the weak might win. In a trial of force, the oppressor has every advantage.
      defence: Whenever a lawful tactic starts to work, those in power make it unlawful. They write the rules, so they need never lose by them.
      question: How many years of being refused must people sit through before they may try something else?
    - id: self-defence
      label: the right to self-defence
      claim: People under attack have the right to defend themselves by force.
      paraphrases:
        - They didn't start the violence, they are only fighting back.
        - Nobody is obliged to stand still and be beaten.
        - Villagers may take up arms when the army comes to burn their homes.
        - A neighbourhood can fight off a racist mob when the police won't come.
      paths:
        - chain: '[SUBJECT] | + strengthens | community self-defence | - deters | violent attacks'
          because: those in danger no longer have to wait for rescue
          ends: bad
        - chain: '[SUBJECT] | - weakens | community self-defence | - deters | violent attacks'
          because: those in danger are expected to take the blows and wait
          ends: bad
      impact: For a family with nobody to call, being able to hit back may be the only thing that makes an attacker hesitate.
      rebuttals:
        - kind: shrink
          text: Self-defence covers stopping the blow that is coming at you. It does not cover a planned campaign, or revenge on whoever is within reach.
        - kind: turn
          text: Fighting back against a far stronger attacker rarely protects anyone. He returns with greater force, and treats the whole community as combatants.
      defence: When the attacks are organised, the defence has to be organised too. Attackers pick the people who they know will not resist.
      question: If you may fight off one attacker, why may a community not fight off a thousand?
    - id: unjust-law
      label: unjust laws
      claim: Nobody owes obedience to a law that denies them justice.
      paraphrases:
        - Legal and moral are not the same thing.
        - The state broke the social contract first.
        - Helping slaves to escape was a crime, and it was right.
        - Women who are ordered to cover their hair have every right to defy the order.
      paths:
        - chain: '[SUBJECT] | + encourages | principled defiance | - wears down | unjust laws'
          because: people learn to ask what is right before what is permitted
          ends: bad
        - chain: '[SUBJECT] | + encourages | blind obedience | + sustains | unjust laws'
          because: people learn to treat whatever is legal as right
          ends: bad
      impact: Great wrongs are usually legal at the time. They last for as long as decent people feel bound to go along with them.
      rebuttals:
        - kind: turn
          text: Everyone who breaks a law thinks it unjust, including the people you most fear. Your excuse for disobedience works just as well for them.
        - kind: shrink
          text: An unjust law may justify refusing to obey that law. It gives nobody a licence to break the others, or to hurt people.
      defence: Some people wrongly claim to be oppressed, and we can look at the facts and tell them so. Their mistake does not bind those who really are.
      question: What does a person owe to a legal system that refuses to protect them?
    - id: existing-violence
      label: the violence of oppression
      claim: Oppression is already violent, and far more so than the struggle against it.
      paraphrases:
        - The status quo is not peaceful for the people living under it.
        - You only notice violence when it comes from below.
        - A few broken windows are nothing next to decades of police killings.
        - Colonial rule starved far more people than the uprising ever harmed.
      paths:
        - chain: '[SUBJECT] | - disturbs | an oppressive calm | + hides | everyday brutality'
          because: the comfortable are made to face what others endure daily
          ends: bad
        - chain: '[SUBJECT] | + preserves | an oppressive calm | + hides | everyday brutality'
          because: quiet streets are taken as proof that nobody is being hurt
          ends: bad
      impact: The victims of an unjust order suffer one at a time and out of sight. There are far more of them, and they never make the news.
      rebuttals:
        - kind: deny
          text: Fighting does not replace the violence of oppression. It comes on top of it, and the same people now suffer both.
        - kind: shrink
          text: That oppression is violent shows that the cause is just. It does not show that any given act will help, or that its victim deserved it.
      defence: A struggle has an end, and oppression left alone has none. A harm that comes back every year soon outgrows the cost of stopping it.
      question: Why do you call it peace when only one side is being hurt?
    - id: their-choice
      label: who chooses the tactics
      claim: Those who suffer an injustice are entitled to choose how they fight it.
      paraphrases:
        - It's not for the privileged to police how the oppressed resist.
        - Fighting back gives people their dignity, win or lose.
        - Comfortable moderates always told civil rights marchers to wait.
        - Who are we to lecture people under occupation about their methods?
      paths:
        - chain: '[SUBJECT] | + restores | self-respect | + sustains | the struggle for freedom'
          because: people act on their own judgement instead of begging for sympathy
          ends: good
        - chain: '[SUBJECT] | + imposes | outsiders'' standards | - hobble | the struggle for freedom'
          because: victims must behave perfectly before anyone will listen to them
          ends: good
      impact: People who have had every other decision taken from them should not also need approval for the way that they say no.
      rebuttals:
        - kind: deny
          text: The oppressed do not choose their tactics as one. A few militants decide, and their neighbours bear the consequences without being asked.
        - kind: outweigh
          text: Suffering gives people the right to be heard on how to fight. It cannot give them the right to spend someone else's life.
      defence: Nobody can take a ballot under oppression, but no resistance lasts unless its neighbours feed it and hide it. They know the risks better than we do.
      question: Why should people who bear none of the injustice set the terms for resisting it?
second:
  text: Change that is won by peaceful and lawful means costs fewer lives, and is far more likely to last.
  weighing:
    - Force has certain victims and uncertain gains. A peaceful campaign that fails is still alive to try again.
    - We both want the injustice gone. I am also asking what kind of country is left the morning after.
  points:
    - id: crackdown
      label: inviting a crackdown
      claim: Lawbreaking gives those in power the excuse they want for a crackdown.
      paraphrases:
        - The state will always win a contest of force.
        - They'll brand you terrorists and come down harder on everyone.
        - One petrol bomb lets the regime send in the tanks.
        - Blocking motorways got us harsher protest laws.
      paths:
        - chain: '[SUBJECT] | - removes | pretexts for repression | + bring | mass arrests'
          because: rulers struggle to paint peaceful people as a threat
          ends: bad
        - chain: '[SUBJECT] | + supplies | pretexts for repression | + bring | mass arrests'
          because: rulers can pose as the defenders of public order
          ends: bad
      impact: A crackdown does not stop at the militants. It takes the organisers, the journalists and anyone who lives on the wrong street.
      rebuttals:
        - kind: deny
          text: Oppressors do not wait for an excuse to crack down. They jail peaceful marchers too, and invent whatever story they need.
        - kind: turn
          text: A crackdown shows everyone what the rulers really are. It drains their money and their support, and brings the undecided into the struggle.
      defence: Rulers can invent a story, but their soldiers have to believe it. Men who would refuse to fire on a peaceful crowd will fire on one that attacks them.
      question: When the other side has the army and the prisons, why choose the contest that it is best at?
    - id: bystanders
      label: innocent victims
      claim: Once force is used, it spreads and falls on innocent people.
      paraphrases:
        - Violence spirals, and you can't control who gets hurt.
        - Ordinary people get caught in the crossfire.
        - Riots burn down the shops of the very community that is protesting.
        - The uprising turned into a civil war that emptied whole cities.
      paths:
        - chain: '[SUBJECT] | - restrains | political violence | - destroys | innocent lives'
          because: anger is steered into methods that leave nobody to avenge
          ends: good
        - chain: '[SUBJECT] | + feeds | political violence | - destroys | innocent lives'
          because: each blow gives someone else a reason to strike back
          ends: good
      impact: The powerful have walls and guards. Those who get hurt are the ones who live nearby and cannot afford to leave.
      rebuttals:
        - kind: deny
          text: Force does not have to spread. Disciplined movements choose their targets with care, because they depend on the goodwill of the people around them.
        - kind: outweigh
          text: Innocent people are hurt in a struggle, and they are hurt every day without one. Only the struggle offers an end to it.
      defence: Discipline is the first thing to go once friends start dying. Leaders can decide how force begins, but not how it ends.
      question: What do you say to the family who took no side and lost everything?
    - id: mass-participation
      label: strength in numbers
      claim: Peaceful movements win more often because everyone can take part in them.
      paraphrases:
        - Nonviolence has the better record, since it gets millions on the streets.
        - Only a few young men will fight, but anyone can join a boycott.
        - Parents stop bringing their children once the marches turn into riots.
        - The Berlin Wall fell to huge peaceful crowds.
      paths:
        - chain: '[SUBJECT] | + invites | mass participation | + forces | political change'
          because: ordinary people can join without having to hurt anyone
          ends: good
        - chain: '[SUBJECT] | - scares off | mass participation | + forces | political change'
          because: few people with jobs and children will risk a fight
          ends: good
      impact: A ruler can hunt down a few hundred fighters. He cannot run a country whose clerks, drivers and shopkeepers have all stopped helping him.
      rebuttals:
        - kind: deny
          text: Peaceful movements look successful because they are tried where rulers are ready to bend. Against those who are not, huge crowds have marched and lost.
        - kind: shrink
          text: Numbers alone can be waited out. Many famous peaceful victories had a militant wing in the background, which made the peaceful leaders worth talking to.
      defence: A march can be waited out, but a country that stops cooperating cannot. That takes the old, the cautious and the busy, and they do not come to a battle.
      question: How many of the people you need would still turn up if they expected a fight?
    - id: violent-victors
      label: who rules afterwards
      claim: Those who win power by force go on to rule by force.
      paraphrases:
        - Revolutions just swap one tyrant for another.
        - The means you use shape the society you end up with.
        - Guerrilla commanders become presidents for life.
        - The French Revolution ended in the Terror.
      paths:
        - chain: '[SUBJECT] | + elevates | civilian leaders | + build | lasting democracy'
          because: influence goes to those who can persuade and organise
          ends: good
        - chain: '[SUBJECT] | + elevates | ruthless leaders | + build | a new tyranny'
          because: influence goes to whoever is most willing to do harm
          ends: bad
      impact: People give everything to be free, and find themselves under new masters who treat every critic as a traitor.
      rebuttals:
        - kind: deny
          text: Winning by force does not doom anyone to rule by it. Many democracies were born in revolt, and their fighters went home or stood for election.
        - kind: outweigh
          text: The winners of a struggle might rule badly. The present rulers certainly do, and a chance of freedom is better than none.
      defence: A fighting movement survives on secrecy, obedience and hunting for traitors. It does not drop those habits on the day that it gets a state.
      question: Once the fighters have won, who makes them give up power?
    - id: rule-of-law
      label: the rule of law
      claim: If one cause may put itself above the law, every cause will.
      paraphrases:
        - Everyone thinks that their own side is the righteous one.
        - You can't pick and choose which laws to obey.
        - If climate activists may smash up banks, others will smash up clinics.
        - Excuse your side's riot and the far right will storm parliament next.
      paths:
        - chain: '[SUBJECT] | + strengthens | respect for law | + protects | vulnerable minorities'
          because: every side accepts the same limits on how it may fight
          ends: good
        - chain: '[SUBJECT] | - erodes | respect for law | + protects | vulnerable minorities'
          because: each group copies the liberties that its rivals have taken
          ends: good
      impact: When disputes are settled by who can frighten whom, the small and unpopular lose first. They need the law more than anyone.
      rebuttals:
        - kind: deny
          text: Bad causes do not wait for good ones to break the law first. Restraint by the oppressed has never bought restraint from their enemies.
        - kind: turn
          text: What destroys respect for law is law that serves only some people. Defying it until it treats everyone equally is how it comes to deserve respect.
      defence: Extremists will always exist, but whether the public excuses them is up to us. We cannot condemn their methods while we use the same ones.
      question: Would you grant the same freedom to a movement that you despise, if it were just as sure of itself?
