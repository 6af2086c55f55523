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
      - chain: horse racing | + causes | heart and lung failure | + leads to | sudden deaths
        because: runners are driven on past the point of exhaustion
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
    paths:
      - chain: horse racing | + rewards | treating animals as assets | + leads to | cruelty
        because: a runner's keep is weighed against what it can win
        starts: topic
        ends: bad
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
      - chain: horse racing | + encourages | whipping | + causes | pain and fear
        because: a jockey who eases off a tired animal loses the race
        starts: topic
        ends: bad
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
      - chain: horse racing | + encourages | cheap resales | + end in | neglect and slaughter
        because: a slow runner costs as much to feed as a winner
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
      - chain: horse racing | + glamorises | heavy betting | - wrecks | family finances
        because: the sport lives on a share of what punters lose
        starts: topic
        ends: good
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
      - chain: horse racing | + imposes | high-grain diets | + cause | stomach ulcers
        because: grass alone cannot fuel that much hard work
        starts: topic
        ends: bad
    impact: A fall happens to some horses, but the box is daily life for nearly all of them. They sway and chew the doors for lack of anything else to do.
    rebuttals:
      - kind: deny
        text: A miserable horse goes off its feed and loses races. Trainers have every reason to keep young horses content, and early exercise helps to strengthen their bones.
      - kind: shrink
        text: Plenty of racing yards already turn their horses out to graze together. Require that of the rest, and the sport can carry on.
    defence: Horses win with ulcers all the time, so results are no proof of contentment. Owners keep them indoors because a kick in a field could cost a fortune.
    question: How many hours a day does a horse in training spend being a horse?
  - id: too-young
    side: for
    label: racing immature horses
    claim: Horses are raced before their bodies have finished growing.
    principle: animal-rights/first
    paraphrases:
      - They race two-year-olds, which are basically babies.
      - Their skeletons aren't mature.
      - Yearlings are broken in so owners get a quick return.
    paths:
      - chain: horse racing | + encourages | training too young | + causes | lasting lameness
        because: owners want prize money before another year of bills
        starts: topic
        ends: bad
    impact: A horse can live into its late twenties. Many are worn out before the age at which a riding horse would start work.
    rebuttals:
      - kind: deny
        text: Bone grows stronger when it is worked young. Horses that begin training early tend to have longer careers than those that begin late.
      - kind: shrink
        text: If two is too young, raise the minimum age. Jump horses already start years later, so the sport can plainly live with that.
    defence: The ones with long early careers are the ones that survived the training. Those that broke before their first race are not in the record.
    question: If early racing is for the horse's good, why does nobody else work a horse so hard at two?
  - id: inbreeding
    side: for
    label: bred to break
    claim: Breeding for speed has made racehorses fragile.
    principle: fixable/second
    paraphrases:
      - Thoroughbreds are badly inbred.
      - Huge muscles on matchstick legs.
      - They bleed from the lungs because of how we bred them.
    paths:
      - chain: horse racing | + encourages | inbreeding | + spreads | inherited weakness
        because: every breeder wants foals from the same few champions
        starts: topic
        ends: bad
    impact: The injury is built in before the foal is born. No softer track or kinder whip can take it out again.
    rebuttals:
      - kind: deny
        text: A horse that breaks down wins nothing, so buyers pay for soundness as well as speed. Vets examine the young horses closely at the sales.
      - kind: shrink
        text: Racing keeps a complete stud book, so it can limit a stallion's foals and screen for weakness. We reform dog breeding without banning dogs.
    defence: A colt needs to last only a few races to earn a fortune at stud. He then passes his bad legs to hundreds of foals.
    question: Which breeder will choose the slower, sturdier stallion while the prizes go to speed?
  - id: jockeys
    side: for
    label: the toll on jockeys
    claim: Racing starves and maims its jockeys.
    paraphrases:
      - Riders get paralysed in falls.
      - They live in saunas and throw up to make the weight.
      - It's the only job where an ambulance follows you.
    paths:
      - chain: horse racing | + demands | extreme dieting | - ruins | jockeys' health
        because: a rider who is slightly too heavy loses the booking
        starts: topic
        ends: good
    impact: Most start as teenagers and never become rich. They ride hungry, at speed, because somebody else will if they refuse.
    rebuttals:
      - kind: outweigh
        text: Jockeys are adults who know the risk and love the work. We let people box and climb mountains, and they would not thank you for the rescue.
      - kind: shrink
        text: Weights can be raised, and helmets and body protectors keep improving. Those are the things that jockeys themselves ask for.
    defence: An apprentice who is paid by the ride cannot say no to a bad horse or a low weight. In any other workplace we would call that unsafe.
    question: What other employer may require its staff to dehydrate before dangerous work?
  - id: self-policing
    side: for
    label: a sport that polices itself
    claim: Racing's regulators depend on the industry that they are meant to police.
    principle: fixable/second
    paraphrases:
      - They mark their own homework.
      - Cheating trainers get a slap on the wrist.
      - Every scandal brings a review and nothing changes.
    paths:
      - chain: horse racing | + breeds | cosy regulation | + hides | animal abuse
        because: the officials owe their living to full fields and happy owners
        starts: topic
        ends: bad
    impact: The horse has nobody in the room whose income does not depend on its running. Deaths on the training gallops seldom make the news.
    example: It took federal wiretaps to expose the doping by the American trainer Jorge Navarro.
    rebuttals:
      - kind: deny
        text: Racing tests its runners, films every race and bans famous trainers. Punters will not bet on a crooked sport, so it has every reason to be strict.
      - kind: shrink
        text: A weak regulator calls for an independent one. We did not abolish cycling when its officials failed.
    defence: Racing protects the honesty of the bet with great energy. The rule that would really protect the horse is to run it less, and no regulator dares to make that.
    question: Which other death at a sporting event would be dealt with behind a screen before the next race?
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
      - chain: horse racing | + attracts | visitors | + support | hotels and pubs
        because: a big meeting fills a small town for days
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
      - chain: horse racing | + provides | expert daily attention | + protects | horses' health
        because: each runner has a groom who checks its legs every morning
        starts: topic
        ends: good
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
      - chain: horse racing | + satisfies | the urge to gallop | - prevents | boredom and frustration
        because: a herd animal gets to run flat out among its own kind
        starts: topic
        ends: bad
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
      - chain: horse racing | + preserves | traditional horsemanship | + enriches | rural life
        because: each yard passes its skills on to young riders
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
      - chain: keeping licensed racing | + funds | track improvements | - prevent | fatal falls
        because: courses must meet safety standards to keep their fixtures
        starts: opposite
        ends: bad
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
        because: thousands of owners would give up their horses at once
        starts: motion
        ends: good
      - chain: banning horse racing | + triggers | mass sell-offs | + lead to | slaughter
        because: owners face years of feed bills with nothing coming in
        starts: motion
        ends: bad
    impact: A thoroughbred is costly to keep and too lively for most riders. Many would be destroyed by the law that was meant to save them.
    rebuttals:
      - kind: deny
        text: Racing need not stop overnight. End the breeding first, and use a levy on the final seasons to retire the horses that remain.
      - kind: outweigh
        text: Racing already sheds unwanted horses every year. A ban means finding homes for one last generation, and then the problem is over.
    defence: Owners and sponsors leave as soon as an end date is named. The racing money dries up in a season or two, and the horses live for decades.
    question: Who pays for twenty years of hay for a horse that can no longer race?
  - id: vet-science
    side: against
    label: advances in horse medicine
    claim: Racing pays for veterinary research that helps every horse.
    paraphrases:
      - Equine hospitals exist because of racing money.
      - Your pony's vaccines and surgery came from racehorses.
      - The betting levy funds the science.
    paths:
      - chain: horse racing | + funds | equine research | + improves | every horse's health
        because: owners of valuable animals will pay to find a cure
        starts: topic
        ends: good
    impact: The child's pony with colic is saved in a hospital that racing built. Nobody else will spend that much on horses.
    rebuttals:
      - kind: turn
        text: Much of that research is into fractures, ulcers and bleeding lungs. Racing is paying to study the injuries that it causes.
      - kind: shrink
        text: Dogs and cats have excellent medicine with no need of a racing industry. The knowledge stays after a ban, and horse owners will still pay vets.
    defence: Vaccines, scanners and safe anaesthetics serve any horse. There are too few pony owners, with too little money, to keep that work going.
    question: Who pays for the next equine vaccine once racing has gone?
  - id: breed-survival
    side: against
    label: the future of thoroughbreds
    claim: Without racing the thoroughbred would all but disappear.
    paraphrases:
      - These horses wouldn't exist otherwise.
      - Nobody breeds them as pets.
      - Look what happened to shire horses after tractors.
    paths:
      - chain: banning horse racing | - closes | stud farms | + preserve | the thoroughbred breed
        because: nobody will pay to raise a foal that can never run
        starts: motion
        ends: good
    impact: Most of these horses have years of good food, grass and company. You would spare them a small risk by seeing that they never live.
    example: Heavy horse breeds became rare once tractors took their work.
    rebuttals:
      - kind: outweigh
        text: A foal that is never conceived loses nothing. We cannot justify hurting real animals by saying that we made them for the purpose.
      - kind: deny
        text: Thoroughbreds are prized for eventing and ordinary riding. There would be fewer of them, bred for soundness and each one wanted.
    defence: The riding world gets its thoroughbreds cheaply because racing bred them. Take that away and centuries of breeding are lost in a generation.
    question: Is a well-kept life with a small risk really worse than no life at all?
  - id: illegal-racing
    side: against
    label: racing out of sight
    claim: A ban would move racing to illegal tracks and other countries.
    paraphrases:
      - There'd be underground races with no vets.
      - Owners will ship their horses to Dubai or Ireland.
      - Punters will just bet on foreign races.
    paths:
      - chain: banning horse racing | + encourages | illegal races | - endanger | horses' lives
        because: people who own fast animals will still want to match them
        starts: motion
        ends: good
    impact: The same horses would be running, with no vet at the start and no drug test at the finish.
    example: Unlicensed bush tracks in America race horses outside the sport's drug rules.
    rebuttals:
      - kind: shrink
        text: A race needs a mile of open ground and a crowd, which is hard to hide. A few secret matches could never use up horses as an industry does.
      - kind: outweigh
        text: We answer for what happens under our own law. Dogfighting survives in secret and abroad, and nobody wants it licensed again.
    defence: The best horses need not hide at all. They will be on a ferry within a month, and you will have no say in how they are treated.
    question: How is a horse better off racing where our vets cannot reach it?
  - id: other-sports
    side: against
    label: every other use of horses
    claim: The case against racing would condemn all riding.
    principle: animal-rights/second
    paraphrases:
      - Horses die in eventing and showjumping too.
      - They get injured in fields all the time.
      - Will you ban polo and pony club next?
    paths:
      - chain: banning horse racing | + sets | a sweeping precedent | - threatens | ordinary riding
        because: no horse consents to a saddle and any ride carries risk
        starts: motion
        ends: good
    impact: Millions of people share their lives with horses, and none can promise that there will never be an accident. Your principle makes wrongdoers of them all.
    rebuttals:
      - kind: deny
        text: A quiet ride does not push a horse to its limit in a crowd, with money on the result. We can tell a walk from a race.
      - kind: turn
        text: If another sport kills horses as regularly as racing, it should answer for that too. It does not make racing any safer.
    defence: Then your objection is to the level of risk, and a level can be lowered. That is an argument for safer racing.
    question: What rate of accidents would you allow in any sport with horses?
  - id: flight
    side: for
    answer_only: true
    label: running from fear
    claim: A horse that likes to run has not chosen to race.
    paraphrases:
      - If they love it why the whip?
      - They gallop because they are frightened herd animals.
      - Running in a field is nothing like the Grand National.
    rebuttals:
      - text: No small rider can make half a tonne of horse race against its will, and those that refuse are retired. Watch one that has lost its jockey carry on with the rest.
  - id: pampered-asset
    side: for
    answer_only: true
    label: care while they win
    claim: Racehorses are well kept only while they make money.
    paraphrases:
      - A golden cage is still a cage.
      - They're maintained like machines.
      - Good food doesn't make up for a broken leg.
    rebuttals:
      - text: Most racehorses never pay their way, and their owners keep them out of love for the animal and the sport. Few horses anywhere are watched so closely.
  - id: wind-down
    side: for
    answer_only: true
    label: winding the sport down
    claim: Racing can be phased out while the horses are rehomed.
    paraphrases:
      - Stop breeding first.
      - Make the industry pay for their retirement.
      - Give it ten years and retrain the workers.
    rebuttals:
      - text: Once you name the closing date, owners and sponsors leave at once. The money for feed and retraining vanishes years before the horses grow old.
  - id: cruel-traditions
    side: for
    answer_only: true
    label: other cruel traditions
    claim: Tradition does not excuse racing any more than it excused blood sports.
    paraphrases:
      - We banned fox hunting and cockfighting.
      - Bullfighting is a tradition too.
      - Slavery was once normal.
    rebuttals:
      - text: In a blood sport the suffering is the aim. In racing an injury is the thing that everybody works to prevent, so the tradition can be kept while the risk is cut.
  - id: greyhounds
    side: for
    answer_only: true
    label: the greyhound bans
    claim: Greyhound racing is being banned and horses deserve the same.
    paraphrases:
      - Florida ended dog racing.
      - New Zealand is shutting its greyhound tracks.
      - Most Australian states dropped jump racing.
    rebuttals:
      - text: Those decisions turned on the record of one particular kind of racing. The same places kept flat racing, which shows that they judged it could be run decently.
  - id: big-races
    side: for
    answer_only: true
    label: deaths at famous races
    claim: Horses keep dying at the most famous and best-run meetings.
    paraphrases:
      - Look at the Grand National and Cheltenham.
      - Dozens died at Santa Anita.
      - The Melbourne Cup kills horses on live TV.
    rebuttals:
      - text: Those deaths brought lower fences, scans before races and stricter vets. At Santa Anita the toll then fell sharply, which is what reform looks like.
  - id: reform-limit
    side: for
    answer_only: true
    label: the limits of reform
    claim: No reform can make racing at full speed safe.
    paraphrases:
      - They've promised safety for decades.
      - Padded whips are just PR.
      - Even one dead horse is too many.
    rebuttals:
      - text: Nothing that a horse does is perfectly safe, including standing in a field. The fair test is whether the risk is small and falling, and in well-run racing it is.
  - id: jobs-no-excuse
    side: for
    answer_only: true
    label: profit from suffering
    claim: Jobs and profits cannot justify harming horses.
    paraphrases:
      - Every cruel industry employs people.
      - Stable staff can work elsewhere.
      - People will spend their money on other sports.
    rebuttals:
      - text: The spending may move to a city stadium, but the groom in a racing village cannot. These are people who chose low pay in order to look after horses.
  - id: other-fun
    side: for
    answer_only: true
    label: other entertainment
    claim: People can have the day out without the horses.
    paraphrases:
      - Bet on football instead.
      - Dress up and go to a festival.
      - Virtual racing already exists.
    rebuttals:
      - text: The horses are what people come for, and a cartoon of one is only a slot machine. That other pleasures exist is no reason to forbid this one.
  - id: rich-hobby
    side: for
    answer_only: true
    label: a hobby for the rich
    claim: Racing is a rich man's hobby that others pay for.
    paraphrases:
      - It's for sheikhs and aristocrats.
      - Taxpayers subsidise the tracks.
      - Grooms earn a pittance while owners make millions.
    rebuttals:
      - text: Most owners lose money, and their losses are the wages of ordinary rural workers. If a subsidy or a pay rate is wrong, change it, since neither needs a ban.
  - id: put-down
    side: for
    answer_only: true
    label: destroyed for a fracture
    claim: Injured racehorses are killed because treating them costs too much.
    paraphrases:
      - They shoot them behind a green screen.
      - A footballer with a broken leg gets surgery.
      - Owners would rather have the insurance.
    rebuttals:
      - text: A horse cannot lie in bed while a shattered leg heals, and its other feet fail under the weight. Vets end its life to spare it pain, as they would for a much-loved pony.
  - id: land
    side: for
    answer_only: true
    label: better uses for racecourses
    claim: Racecourses take up land that could be put to better use.
    paraphrases:
      - Build houses on them.
      - Singapore closed its track for housing.
      - All that watered turf could be parks.
    rebuttals:
      - text: A course that nobody wants can be sold today without any ban. The rest keep wide green spaces open, which would otherwise go under concrete.
  - id: rare-deaths
    side: against
    answer_only: true
    label: how rare deaths are
    claim: The great majority of racehorses finish their races unharmed.
    paraphrases:
      - The fatality rate is a fraction of a percent.
      - Deaths have been falling for years.
      - You only hear about the rare accidents.
    rebuttals:
      - text: A small risk for each start adds up over a career, and leaves out deaths in training. If footballers died at that rate, the season would be stopped.
  - id: padded-whip
    side: against
    answer_only: true
    label: the padded whip
    claim: The modern whip is padded and strictly limited.
    paraphrases:
      - It's foam and doesn't hurt.
      - Jockeys use it for steering and safety.
      - Just ban the whip like Norway.
    rebuttals:
      - text: A horse can feel a fly land, and a whip that it did not mind would not make it faster. Take the whip away and the legs still break at the same speed.
  - id: aftercare
    side: against
    answer_only: true
    label: second careers
    claim: Retired racehorses are retrained and rehomed.
    paraphrases:
      - Lots go on to dressage or polo.
      - The industry funds aftercare charities.
      - Champions retire to stud in luxury.
    rebuttals:
      - text: The famous ones get a paddock, but a new crop of foals arrives every spring and homes do not. After the first sale, racing seldom knows where a horse has ended up.
  - id: drug-tests
    side: against
    answer_only: true
    label: testing for drugs
    claim: Strict testing keeps doping out of racing.
    paraphrases:
      - Winners are tested after every race.
      - Cheats get banned.
      - Drugs are an American problem and not ours.
    rebuttals:
      - text: Tests find only what they look for, and the chemists stay ahead. Much of the harm is done by legal painkillers, which let a sore horse keep training.
  - id: cannot-force
    side: against
    answer_only: true
    label: horses that refuse
    claim: Nobody can force a horse to race.
    paraphrases:
      - If it doesn't want to go it won't.
      - Loose horses keep running and jumping without a rider.
      - You can see their ears prick up.
    rebuttals:
      - text: A loose horse follows the others because a herd animal is afraid to be left behind. The reluctant ones are blindfolded and pushed into the stalls by a team of men.
  - id: owners-love
    side: against
    answer_only: true
    label: devoted owners and grooms
    claim: People in racing love their horses.
    paraphrases:
      - Grooms are heartbroken when one dies.
      - Why would you mistreat an animal worth millions?
      - Trainers devote their lives to them.
    rebuttals:
      - text: I believe that the tears are real. The next race still goes off on time, because the living of everyone there depends on taking the same risk again.
  - id: meat
    side: against
    answer_only: true
    label: farms are worse
    claim: It is inconsistent to ban racing while we farm animals.
    paraphrases:
      - We kill millions of chickens a day.
      - A racehorse lives better than any pig.
      - Do you eat meat?
    rebuttals:
      - text: Cruelty on farms is a reason to improve farms. Racing does not even claim to feed anybody, so it is the easiest harm to give up.
  - id: bet-elsewhere
    side: against
    answer_only: true
    label: betting would continue
    claim: Banning racing would not reduce problem gambling.
    paraphrases:
      - Addicts will switch to slots or football.
      - Regulate the bookies and not the horses.
      - Most racegoers just have a small flutter.
    rebuttals:
      - text: Racing is the respectable front door to betting, and it has fought the checks that would protect addicts. A sport that cannot live without their losses shares the blame.
  - id: tax-and-trade
    side: against
    answer_only: true
    label: tax and exports
    claim: Racing brings in a great deal of tax and investment.
    paraphrases:
      - It's worth billions to the economy.
      - Bloodstock is a major export for Ireland and Kentucky.
      - The betting duty pays for public services.
    rebuttals:
      - text: Most of that is people's leisure money, which would be spent and taxed on something else. A large turnover only tells me how many horses are being used.
  - id: jumps-only
    side: against
    answer_only: true
    label: ending only jump racing
    claim: We could end the most dangerous races and keep the rest.
    paraphrases:
      - Just ban steeplechases.
      - Flat racing is much safer.
      - Lower the fences and cut the field sizes.
    rebuttals:
      - text: Horses break down on the flat with no fence in sight, and that is where the youngest are run. The overbreeding and the discarding would go on as before.
  - id: free-to-enjoy
    side: against
    answer_only: true
    label: freedom to enjoy racing
    claim: People should be free to enjoy a lawful sport.
    paraphrases:
      - Millions love a day at the races.
      - If you don't like it don't go.
      - Animals don't have the same rights as us.
    rebuttals:
      - text: Your freedom covers the risks that you take with your own neck. The horse needs no human rights for its pain to count for more than an afternoon out.
  - id: wild-worse
    side: against
    answer_only: true
    label: a harder life outside
    claim: Racehorses have better lives than wild or neglected horses.
    paraphrases:
      - Mustangs starve and get eaten.
      - The real welfare cases are ponies dumped in fields.
      - They'd be bored standing in a paddock.
    rebuttals:
      - text: No racehorse was rescued from the wild or from a bad owner. We bred each one on purpose, so the fair comparison is with the decent life that we could have given it.
