format: 1
id: horse-racing
motion: We should ban horse racing
topic_side: against
same: [We should abolish horse racing, We should ban horseracing, We should end the racing of horses, We should phase out horse racing, We should ban thoroughbred racing, Horse racing should be illegal, Horse racing does more harm than good, Horse racing is unethical, We oppose horse racing, We regret horse racing]
opposite: [We should keep horse racing, We should allow horse racing, We support horse racing, Horse racing does more good than harm]
author: model-written
points:
  - id: deaths
    side: for
    label: deaths on the track
    claim: Racing routinely injures and kills horses.
    principle: animal-rights/first
    paraphrases:
      - They break their legs and get put down behind a screen.
      - Horses die at the big festivals year after year.
      - Thoroughbreds collapse with heart attacks and bleeding lungs.
      - Forcing animals over huge fences at speed is lethal.
    paths:
      - chain: horse racing | + causes | broken legs | + lead to | early deaths
        because: a heavy animal lands on thin bones at full speed
        starts: topic
        ends: bad
    impact: A horse cannot lie in bed while a bone mends. An injury that would cost an athlete a season costs the horse its life.
    example: The filly Eight Belles finished second in the Kentucky Derby, broke both front ankles and was put down on the track.
    rebuttals:
      - kind: shrink
        text: The great majority of runners come home sound, and horses break legs in fields too. Softer fences and checks before each race keep cutting the risk.
      - kind: outweigh
        text: A small risk on race day buys a horse years of good food, exercise and care. Most animals that we keep get a far worse bargain.
    defence: A small risk for each runner, repeated every day of the season, makes deaths a certainty. The course has the screens ready before the race begins.
    question: How many dead horses a season would you call too many?
  - id: consent
    side: for
    label: using horses for sport
    claim: We have no right to risk horses' lives for our entertainment.
    principle: animal-rights/first
    paraphrases:
      - The jockey chooses to race but the horse cannot consent.
      - Animals are not betting chips.
      - It exploits living creatures for profit and a day out.
      - We outlawed other sports that use animals, and this is no different.
    impact: The owner gets the prize and the crowd gets the thrill. The one who takes the greatest risk was never asked and cannot retire.
    rebuttals:
      - kind: deny
        text: A horse has its own way of refusing. Nobody can make an animal of that size race when it plants its feet, and the ones that dislike it are soon retired.
      - kind: shrink
        text: No horse consents to being ridden at all, and no dog consents to being a pet. What we owe animals is good treatment, which racing can give.
    defence: A horse can be willing to gallop without knowing that it may die. We know, and that is why the responsibility is ours.
    question: What does the horse get out of winning?
  - id: whips-and-drugs
    side: for
    label: whips and drugs
    claim: Racehorses are whipped and drugged to push them past their limits.
    principle: fixable/second
    paraphrases:
      - Jockeys beat exhausted animals to the finish line.
      - Trainers use painkillers so that injured horses can still run.
      - Doping is rife in the stables.
      - With so much prize money at stake, winning always comes before welfare.
    paths:
      - chain: horse racing | + rewards | doping | - ruins | animal health
        because: a sore runner earns nothing while it rests
        starts: topic
        ends: good
    impact: Pain and tiredness are how a body protects itself. Mask the one and punish the other, and the horse runs until something gives way.
    example: Medina Spirit was stripped of his Kentucky Derby win after failing a drug test.
    rebuttals:
      - kind: shrink
        text: Whips and drugs can go while racing stays. Norway has raced for decades without letting jockeys whip a horse to make it go faster.
      - kind: deny
        text: Racehorses are routinely tested for drugs, and stewards count the strokes of a padded whip. The scandals that you hear about are cheats being caught.
    defence: A jockey who breaks the whip rules usually keeps the race, and new drugs arrive before the tests for them. While winning pays, the horse will be pushed.
    question: If horses love to race, why does the jockey need a whip?
  - id: discarded
    side: for
    label: discarded racehorses
    claim: Racing discards the horses that are too slow or too old to win.
    paraphrases:
      - Retired thoroughbreds end up in the slaughterhouse.
      - The industry breeds far more foals than it needs.
      - Once they stop earning they are dumped.
      - Rescue charities are overflowing with ex-racers that nobody wants.
    paths:
      - chain: horse racing | + produces | surplus animals | + lead to | needless killing
        because: breeders need many foals to find one champion
        starts: topic
        ends: bad
    impact: A racing career lasts a few years, and a horse can live for decades. For most of its life it is a bill that nobody wants to pay.
    example: Ferdinand won the Kentucky Derby, and is believed to have ended his life in a slaughterhouse.
    rebuttals:
      - kind: turn
        text: If unwanted horses are your worry, a ban makes every racehorse unwanted at once. It also ends the income that pays for rehoming them.
      - kind: shrink
        text: Many former racers go on to polo, eventing or a quiet life as riding horses. Lifelong tracking and a levy on owners can protect the rest.
    defence: A new crop of foals arrives every spring, and good homes do not multiply to match. The surplus stops only when the breeding does.
    question: Where do the horses that never win end up?
  - id: gambling
    side: for
    label: betting on races
    claim: Horse racing feeds gambling addiction.
    principle: the-vulnerable/second
    paraphrases:
      - The sport only exists so that bookmakers can take people's money.
      - Punters lose their wages on the horses.
      - Betting at the track ruins families.
      - Racing makes a harmful habit look glamorous.
    paths:
      - chain: horse racing | + fuels | gambling addiction | + leads to | debt
        because: there is another race to bet on every few minutes
        starts: topic
        ends: bad
    impact: Racing lives on what punters lose, and the heaviest losers are those who cannot stop. Their families go short to fund the prize money.
    rebuttals:
      - kind: turn
        text: Take away the horses and a compulsive gambler moves to online slots. Those are faster, lonelier and open all night.
      - kind: shrink
        text: Most racegoers stake a little for fun and go home. The few in trouble need limits on their betting accounts, whatever sport they bet on.
    defence: Racing is the respectable front door to gambling. People place their first bet on a famous race, and the bookmaker then sells them everything else.
    question: Could racing survive without the money lost by problem gamblers?
  - id: training
    side: for
    label: life in training
    claim: Life in training denies young horses their most basic needs.
    principle: animal-rights/first
    paraphrases:
      - They are shut alone in a stall for most of the day.
      - Two-year-olds are raced before their bodies have matured.
      - Racehorses get stomach ulcers from stress and an unnatural diet.
      - A herd animal should be out grazing with others.
    paths:
      - chain: horse racing | + causes | chronic stress | - ruins | animal health
        because: grazing herd animals are stabled alone for most of the day
        starts: topic
        ends: good
    impact: A fall happens to some horses, but the box is daily life for nearly all of them. They sway and chew the doors for lack of anything else to do.
    rebuttals:
      - kind: deny
        text: A miserable horse goes off its feed and loses races. Trainers have every reason to keep young horses content, and early exercise helps to strengthen their bones.
      - kind: shrink
        text: Plenty of racing yards already turn their horses out to graze together. Require that of the rest, and the sport can carry on.
    defence: Horses win with ulcers all the time, so results are no proof of contentment. Owners keep them indoors because a kick in a field could cost a fortune.
    question: How many hours a day does a horse in training spend being a horse?
  - id: jobs
    side: against
    label: jobs in racing
    claim: Horse racing supports jobs across the countryside.
    principle: jobs-and-growth/first
    paraphrases:
      - Grooms, jockeys and farriers would be thrown out of work.
      - The racing industry is worth a fortune to the economy.
      - Race meetings fill local hotels and pubs.
      - Stud farms and stables keep whole towns going.
    paths:
      - chain: horse racing | + creates | rural jobs | + sustain | local communities
        because: every runner needs grooms and farriers all year round
        starts: topic
        ends: good
    impact: Stable staff often get their home with their job. Close the yards, and they lose both in a place with few other employers.
    example: The town of Newmarket is built around training and breeding racehorses.
    rebuttals:
      - kind: deny
        text: The money spent at the races will be spent on other days out, and will employ people there. The land and the hotels do not vanish.
      - kind: outweigh
        text: Stable work is often badly paid and dangerous, and it depends on harming horses. We can help workers through a wind-down, but wages cannot justify the harm.
    defence: Racing carries money from rich owners and city crowds into villages. Whatever they spend it on next will not hire a farrier.
    question: What replaces the stables in a town that lives on racing?
  - id: care
    side: against
    label: care of racehorses
    claim: Racehorses are among the best cared for animals in the world.
    principle: animal-rights/second
    paraphrases:
      - Thoroughbreds are treated like royalty.
      - They get top vets, the finest feed and constant attention.
      - Owners would never mistreat such a valuable animal.
      - Trainers and grooms love their horses.
    paths:
      - chain: horse racing | + funds | veterinary care | - prevents | animal suffering
        because: only a fit and healthy runner can earn prize money
        starts: topic
        ends: bad
    impact: Someone checks those legs every morning and every night. The treatments developed for racers go on to help ordinary ponies too.
    rebuttals:
      - kind: shrink
        text: The royal treatment goes to valuable horses while they are winning. It does not follow a slow one down through the sales.
      - kind: deny
        text: Keeping a horse fit to race is not the same as caring for it. Much of the vet's work is patching up damage that racing did.
    defence: Even a modest runner has a groom, a farrier and a vet on call. The neglect that charities find is mostly in forgotten fields, far from any racing yard.
    question: Which other horses get a better standard of daily care?
  - id: born-to-run
    side: against
    label: the instinct to run
    claim: Racing lets thoroughbreds do what they naturally love to do.
    paraphrases:
      - These horses are born and bred to run.
      - You cannot force half a tonne of animal to race.
      - A horse that loses its jockey keeps galloping with the pack.
      - Foals race each other around the field for fun.
    paths:
      - chain: horse racing | + provides | regular exercise | + improves | animal health
        because: thoroughbreds in training go out to canter most mornings
        starts: topic
        ends: good
    impact: A good life for an animal means using its abilities. A thoroughbred left idle in a paddock has been spared the thing that it is best at.
    rebuttals:
      - kind: deny
        text: A horse runs with the pack because it is a prey animal afraid of being left behind. In a field it gallops briefly and stops when it is tired.
      - kind: turn
        text: Being bred to run is part of the harm. We have selected horses for speed over soundness, until their legs can barely take what we ask.
    defence: Anyone who rides can tell a frightened horse from a keen one. Racehorses prick their ears and pull towards the gallops, and the jockey's main job is holding them back.
    question: Why do horses race each other in a field when nobody is riding them?
  - id: heritage
    side: against
    label: racing's heritage
    claim: Horse racing is a cherished tradition that brings people together.
    principle: tradition/first
    paraphrases:
      - The sport has been part of our culture for centuries.
      - Millions enjoy a day at the races.
      - The Derby and the Grand National are national institutions.
      - Race day unites people from every walk of life.
    paths:
      - chain: horse racing | + sustains | local festivals | + strengthen | community ties
        because: whole towns turn out for the same meeting every year
        starts: topic
        ends: good
    impact: Racing is one of the last places where ordinary people live alongside horses. Once the courses are built over, that bond will not come back.
    example: The Melbourne Cup is marked by a public holiday in its city.
    rebuttals:
      - kind: outweigh
        text: Bear-baiting was an old and sociable day out as well. The age of a sport does nothing to lessen the pain of the animal in it.
      - kind: shrink
        text: Much of the crowd comes for the clothes, the drink and the company. A town can keep its festival without running horses to exhaustion.
    defence: In baiting, the suffering was the show. In racing, people come to admire the horse, and a fall is what everybody dreads.
    question: What would you tell a town whose year has turned on its race week for centuries?
  - id: reform
    side: against
    label: making racing safer
    claim: Racing can be made safer without being banned.
    principle: fixable/first
    paraphrases:
      - Just get rid of the whip and tighten drug testing.
      - Better tracks and lower fences are already saving horses.
      - A ban would drive races underground where there are no vets.
      - Punish the bad trainers rather than the whole sport.
    paths:
      - chain: keeping licensed racing | + allows | regular inspection | + protects | animal welfare
        because: official vets can withdraw any runner that looks lame
        starts: opposite
        ends: good
    impact: People will race horses as long as there are horses. On a licensed course a vet follows the field, and on a back road nobody does.
    example: The Grand National has replaced the timber cores of its fences with flexible ones and cut the size of its field.
    rebuttals:
      - kind: deny
        text: The danger is the speed, and speed is the whole point of a race. Every round of safety reform has been followed by more dead horses.
      - kind: shrink
        text: Racing reforms the part that the cameras see. Softer fences do nothing for the horse that breaks down in training or is sold for meat.
    defence: Surfaces, scans and drug rules make a real difference, which is why some tracks are far safer than others. Hold every course and yard to the best standard.
    question: Is there any level of safety at which you would let a horse race?
  - id: stranded
    side: against
    label: horses after a ban
    claim: Banning racing would leave thousands of horses with nobody to keep them.
    paraphrases:
      - Owners would have them put down if they could not run.
      - Sanctuaries could never take in all those thoroughbreds.
      - The breed would die out without the sport.
      - Who is going to pay to feed them afterwards?
    paths:
      - chain: banning horse racing | - overwhelms | animal sanctuaries | + provide | lifelong care
        because: every runner and broodmare loses its earning power at once
        starts: motion
        ends: good
    impact: A thoroughbred is costly to keep and too lively for most riders. Many would be destroyed by the law that was meant to save them.
    rebuttals:
      - kind: deny
        text: Racing need not stop overnight. End the breeding first, and use a levy on the final seasons to retire the horses that remain.
      - kind: outweigh
        text: Racing already sheds unwanted horses every year. A ban means finding homes for one last generation, and then the problem is over.
    defence: Owners and sponsors leave as soon as an end date is named. The racing money dries up in a season or two, and the horses live for decades.
    question: Who pays for twenty years of hay for a horse that can no longer race?
