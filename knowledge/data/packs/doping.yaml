format: 1
id: doping
motion: We should allow performance-enhancing drugs in sport
topic_side: for
same: [We should allow doping in sport, We should legalise doping, We should legalise performance-enhancing drugs in sport, We should allow steroids in professional sport, Athletes should be allowed to use performance-enhancing drugs, We should lift the ban on doping, We should abolish anti-doping rules, We should permit medically supervised doping, We support doping in sport, The ban on doping does more harm than good]
opposite: [We should ban performance-enhancing drugs in sport, We should keep the ban on doping, We oppose doping in sport, Doping does more harm than good]
author: model-written
points:
  - id: own-body
    side: for
    label: the athlete's own body
    claim: Adult athletes have the right to decide what they put in their bodies.
    principle: freedom-of-choice/first
    paraphrases:
      - It's their body and their career.
      - We let boxers risk brain damage, so why not steroids?
      - Professionals can weigh up the side effects for themselves.
      - Banning drugs for the players' own good is paternalism.
    paths:
      - chain: the doping ban | + empowers | sporting officials | - override | personal choice
        because: a committee decides what a grown adult may swallow
        starts: opposite
        ends: good
    impact: We cheer when athletes risk their necks on a ski slope or their brains in a ring. They are just as able to judge the risk of a drug.
    rebuttals:
      - kind: deny
        text: Doping is never a choice about one body alone. Once your rival takes the drug, you must take it too or lose your living.
      - kind: shrink
        text: Entering a sport means accepting its rules. Nobody has a right to race on drugs, any more than to race on a motorbike.
    defence: Every hard training regime puts pressure on rivals to match it. We still let athletes decide how much they will sacrifice to win.
    question: Why may a boxer consent to being punched in the head, but not to a prescribed hormone?
  - id: level-field
    side: for
    label: rewarding the best cheats
    claim: An unenforceable doping ban hands the advantage to those who cheat best.
    principle: enforceability/second
    paraphrases:
      - Everyone at the top is doing it anyway.
      - The testers are always a step behind the chemists.
      - Allowing it for all would level the playing field.
      - Honest athletes lose to dopers who never get caught.
    paths:
      - chain: the doping ban | + rewards | skilful cheating | - destroys | fair competition
        because: new drugs and tiny doses slip past the tests
        starts: opposite
        ends: good
      - chain: the doping ban | - penalises | honest athletes | + uphold | sporting integrity
        because: only those who obey the rule give up the advantage
        starts: opposite
        ends: good
    impact: The athlete who obeys the rule is the one whom it punishes. A medal posted ten years late does not give back a career.
    example: Lance Armstrong won the Tour de France year after year while doping, and was stripped of the titles only long afterwards.
    rebuttals:
      - kind: shrink
        text: Testing need not catch every doper to work. Blood passports and stored samples force cheats down to small doses, which keeps clean athletes in the race.
      - kind: turn
        text: Allow drugs and the honest athlete goes from sometimes losing to a cheat to having no chance at all. You abandon the person whom you say is wronged.
    defence: At the top, a small dose is the whole margin between gold and fourth. Open rules would offer every competitor what only the dishonest get now.
    question: How sure are you that the last Olympic final you watched was clean?
  - id: supervision
    side: for
    label: medical supervision
    claim: Doping would be safer in the open under a doctor's care.
    principle: black-market/second
    paraphrases:
      - Athletes now buy dodgy steroids from underground labs.
      - Regulate the doses and monitor their health.
      - They choose drugs for being undetectable rather than safe.
      - Users are too scared to tell a doctor about side effects.
    paths:
      - chain: allowing doping | + enables | medical supervision | + protects | athletes' health
        because: users can admit what they take without ending their careers
        starts: motion
        ends: good
      - chain: the doping ban | + feeds | the black market | + spreads | contaminated drugs
        because: athletes cannot get what they want from a pharmacy
        starts: opposite
        ends: bad
    impact: Athletes now inject unlabelled products in hotel rooms and hide the symptoms. A blood test could be there to protect them.
    rebuttals:
      - kind: deny
        text: The dose that wins is higher than the dose that is safe. Set a medical limit and athletes will secretly exceed it, so the hidden doping returns.
      - kind: turn
        text: Team doctors are paid to produce winners, and they ran some of the worst doping programmes. You would put many more athletes in their hands.
    defence: It is easier to measure whether blood is dangerously thick than to prove how it got that way. Independent doctors can bench anyone outside safe limits.
    question: Is an athlete safer with a pharmacist or with a dealer?
  - id: arbitrary-line
    side: for
    label: an arbitrary line
    claim: There is no principled line between banned drugs and the enhancements sport allows.
    principle: playing-god/first
    paraphrases:
      - Caffeine and creatine boost performance and they are legal.
      - Altitude tents do the same thing as EPO.
      - Nothing about elite sport is natural anyway.
      - We accept carbon shoes and laser eye surgery.
    paths:
      - chain: the doping ban | + creates | arbitrary distinctions | - erode | respect for the rules
        because: an altitude tent is legal while a drug with that effect is not
        starts: opposite
        ends: good
    impact: Two runners raise their red blood cells to the same level. The one who could afford a mountain camp is a hero, and the other is disgraced.
    example: Caffeine improves performance and was once restricted in Olympic sport, but is now permitted.
    rebuttals:
      - kind: deny
        text: A blurred boundary does not make coffee the same as steroids. Sport weighs how dangerous an aid is and how far it replaces training, and draws a sensible line.
      - kind: shrink
        text: Every rule in sport is somewhat arbitrary, from the height of the net to the weight of the shot. An odd entry on the banned list is a reason to revise the list.
    defence: If danger is the test, then permit any drug at a safe dose. The present list ruins careers over substances that are less risky than the sport itself.
    question: What makes red blood cells from a tent honest and those from an injection dishonest?
  - id: spectacle
    side: for
    label: pushing human limits
    claim: Enhancement would let athletes reach greater heights and thrill more fans.
    principle: art-and-commerce/first
    paraphrases:
      - People want to see world records broken.
      - Faster and stronger players make sport more entertaining.
      - Let's find out what the human body can really do.
      - Stars would recover sooner and have longer careers.
    paths:
      - chain: performance-enhancing drugs | + produce | record performances | + draw | sporting audiences
        because: athletes can train harder and recover sooner
        starts: topic
        ends: good
      - chain: allowing doping | + prolongs | great careers | + delight | sports fans
        because: ageing stars can keep their strength for several more seasons
        starts: motion
        ends: good
    impact: Crowds come for feats that they have never seen before, and those crowds pay for every level of the game.
    example: Baseball's home run race of the late nineties drew huge crowds during its steroid era.
    rebuttals:
      - kind: deny
        text: The thrill of sport comes from a close contest. Nobody in the stand can see that a whole field of runners is slightly faster.
      - kind: turn
        text: Fans turn away when they learn that a feat came from drugs. Cycling lost sponsors and broadcasters over its doping years.
    defence: Fans were angry at being lied to, and they loved the performances themselves. Where enhancement is declared, there is no betrayal to discover.
    question: If speed and power do not matter to fans, why do they care so much about records?
  - id: testing-regime
    side: for
    label: the testing regime
    claim: Drug testing subjects innocent athletes to surveillance and unjust bans.
    principle: right-to-privacy/first
    paraphrases:
      - Competitors must report where they are every single day.
      - Careers get ruined by a contaminated supplement or a cold remedy.
      - It is degrading to give urine samples in front of a stranger.
      - Anti-doping costs a fortune and treats everyone as guilty.
    paths:
      - chain: the doping ban | + requires | constant surveillance | - erodes | privacy
        because: testers must be able to arrive on any day unannounced
        starts: opposite
        ends: good
      - chain: the doping ban | + produces | wrongful suspensions | - ruin | innocent athletes
        because: a trace from tainted meat or a supplement can fail a test
        starts: opposite
        ends: good
    impact: An athlete can lose a life's work over a trace that gave no advantage, and then has to prove where it came from.
    example: The gymnast Andreea Raducan lost an Olympic gold over a cold remedy given by her team doctor.
    rebuttals:
      - kind: outweigh
        text: Many clean athletes ask for more testing. An early knock at the door is a smaller intrusion on the body than having to inject hormones to compete.
      - kind: shrink
        text: Accidental positives can be handled with sensible thresholds and fair appeals. And any scheme of safe doping would need tests of its own.
    defence: A health check before a race needs no daily tracking and brands nobody a cheat. It is the hunt for hidden traces that makes testing so intrusive.
    question: Which other worker must tell an inspector where they will be on every day of their holiday?
  - id: recovery
    side: for
    label: recovering from injury
    claim: Some banned drugs would help athletes to recover from injury.
    paraphrases:
      - Steroids and growth hormone help you heal.
      - The schedule destroys their bodies and we deny them medicine.
      - It would give players longer careers.
    paths:
      - chain: allowing doping | + speeds up | recovery from training | + extends | sporting careers
        because: team doctors could use drugs that rebuild worn muscle
        starts: motion
        ends: good
    impact: A career lasts only a few years, and one slow recovery can end it. The athlete's doctor must check a rule book before treating her.
    rebuttals:
      - kind: deny
        text: An athlete who really needs a banned medicine can already apply for an exemption. What you add is drugs for people who are well.
      - kind: turn
        text: Faster recovery just means a heavier schedule. Clubs will inject a player and send him back out when his body is begging for rest.
    defence: Exemptions cover a diagnosed illness, and not the damage of a brutal season. We let doctors numb that damage, and forbid them to help repair it.
    question: Why may a player have an injection that hides an injury, but not one that rebuilds the muscle?
  - id: genetic-lottery
    side: for
    label: the genetic lottery
    claim: Drugs could even out the unearned advantages of birth.
    principle: playing-god/first
    paraphrases:
      - Some people are just born with more red blood cells.
      - Phelps has a freak body, how is that fair?
      - Genetics is a lottery and doping lets others catch up.
    paths:
      - chain: allowing doping | - narrows | inborn advantages | - outweigh | hard work
        because: anyone could top up to the levels that a lucky few inherit
        starts: motion
        ends: good
    impact: Two runners can train equally hard for years, and the race was settled before either was born.
    example: The Olympic skiing champion Eero Mäntyranta had an inherited mutation that gave him extra red blood cells.
    rebuttals:
      - kind: deny
        text: The naturally gifted will take the drugs too. Bodies also respond differently to the same dose, so you have just added a second lottery.
      - kind: turn
        text: Natural gifts are part of what we come to see. Nobody wants a high jump in which chemists have made everyone equal.
    defence: Set one ceiling for blood and hormone levels, and those born near it have little to gain. It is everyone else who catches up.
    question: Why is thick blood admirable when it is inherited and shameful when it is chosen?
  - id: testing-cost
    side: for
    label: the cost of testing
    claim: The money spent on drug testing would do more good elsewhere in sport.
    principle: enforceability/second
    paraphrases:
      - Anti-doping costs a fortune and catches hardly anyone.
      - Spend it on grassroots instead of labs and lawyers.
      - WADA is a waste of money.
    paths:
      - chain: the doping ban | - drains | sports budgets | + pay for | youth coaching
        because: every new drug needs a new test and years of appeals
        starts: opposite
        ends: good
    impact: Poor federations pay to fly samples to distant laboratories while their juniors train without a track.
    rebuttals:
      - kind: shrink
        text: Testing costs less than a big club spends on a few players. Sport can easily afford to know who really won.
      - kind: turn
        text: Supervised doping needs more blood tests and more doctors than a ban does. You would keep the laboratories and add a pharmacy bill.
    defence: I would rather pay for a heart scan that protects an athlete than for a lawyer who argues about a trace in her urine.
    question: After all that spending, which final can you promise me was clean?
  - id: safer-drugs
    side: for
    label: developing safer drugs
    claim: Open use would lead to safer drugs and better medical knowledge.
    principle: black-market/second
    paraphrases:
      - Right now chemists design for undetectable, not safe.
      - Pharma companies could run proper trials.
      - What we learn could help old people with muscle loss.
    paths:
      - chain: allowing doping | + encourages | open research | + produces | safer drugs
        because: chemists no longer have to design around the tests
        starts: motion
        ends: good
    impact: Athletes and gym users take these substances anyway, at doses that nobody has properly studied. They are an experiment with no one recording the results.
    rebuttals:
      - kind: deny
        text: A team that finds a winning drug will keep it secret, legal or not. The prize goes to the strongest compound, and safety comes second.
      - kind: outweigh
        text: Medicine already studies these drugs in patients who need them. Healthy young people should not be test subjects because their contracts depend on it.
    defence: At present the first thing asked of a drug is that it vanishes from the blood. Drop that demand and athletes will choose the one that does least harm.
    question: Would you rather an athlete chose a drug for being safe or for being invisible?
  - id: health
    side: against
    label: damage to athletes' health
    claim: Performance-enhancing drugs do serious and lasting harm to athletes.
    principle: public-health/first
    paraphrases:
      - Steroids damage the heart and liver.
      - Blood doping can cause clots and strokes.
      - Competitors will keep raising the dose until someone dies.
      - The side effects include infertility and depression.
    paths:
      - chain: performance-enhancing drugs | + cause | heart damage | + leads to | early deaths
        because: winning takes doses far beyond any medical use
        starts: topic
        ends: bad
      - chain: performance-enhancing drugs | + cause | dependence and depression | - wreck | life after sport
        because: the body stops making its own hormones once they are injected
        starts: topic
        ends: good
    impact: A career is over by the middle thirties. The damaged heart has to last for the rest of a life.
    example: Many athletes doped by East Germany were left with lifelong illness.
    rebuttals:
      - kind: turn
        text: Much of the damage from doping comes from secrecy, with fake products and unmonitored doses. The ban is what keeps good doctors away.
      - kind: shrink
        text: Performance drugs vary enormously, and many are prescribed safely every day. At controlled doses they can be less dangerous than a season of rugby.
    defence: East German athletes had doctors and proper pharmaceuticals, and were harmed all the same. When more of a drug means more speed, nobody stops at the safe dose.
    question: What happens when the dose that wins is higher than the dose that is safe?
  - id: forced-to-dope
    side: against
    label: pressure on clean athletes
    claim: Allowing drugs would force every serious athlete to take them.
    principle: workers-rights/first
    paraphrases:
      - You would have to dope or lose.
      - It starts an arms race that nobody can opt out of.
      - Coaches and sponsors would demand it.
      - Clean competitors would be driven out of the sport.
    paths:
      - chain: allowing doping | + creates | a chemical arms race | - destroys | freedom of choice
        because: anyone who refuses loses their place to someone who accepts
        starts: motion
        ends: good
      - chain: allowing doping | - drives out | clean athletes | + enrich | sport
        because: no club will sign someone who chooses to be slower
        starts: motion
        ends: good
    impact: Once everybody dopes, the finishing order is much the same as before. All have taken the risk and nobody has gained.
    rebuttals:
      - kind: shrink
        text: The pressure to dope is there already, because athletes suspect that their rivals do. Today they must risk disgrace as well as their health to answer it.
      - kind: deny
        text: Elite sport also demands brutal training and strict diets, and we do not call that force. Anyone may decide that the top level asks too much.
    defence: Today a runner can refuse the needle and have the rules on her side. Make it legal and her coach can drop her for refusing.
    question: What future is there in your sport for a gifted athlete who does not want to inject?
  - id: young-athletes
    side: against
    label: young athletes
    claim: Doping among professionals would spread to the teenagers who copy them.
    principle: adolescent-rights/first
    paraphrases:
      - Sports stars are role models for children.
      - Kids would start on steroids to get scouted.
      - It sends the message that you need drugs to succeed.
      - School and amateur players have no team doctor.
    paths:
      - chain: allowing doping | + encourages | teenage steroid use | - damages | children's health
        because: juniors must match enhanced adults to earn a contract
        starts: motion
        ends: good
      - chain: allowing doping | + glamorises | steroids | + cause | stunted growth
        because: children would see their heroes sponsored by drug firms
        starts: motion
        ends: bad
    impact: For each professional there are crowds of hopefuls who never make it. They would take the drugs while still growing, with nobody checking their blood.
    rebuttals:
      - kind: deny
        text: We allow adults many things that we forbid to children. Keep junior sport drug-free, and move the testing budget there.
      - kind: shrink
        text: Teenagers who take steroids often do it for their looks, copying influencers whom nobody tests. The rules of elite sport have little hold on that.
    defence: Contracts are won at sixteen and seventeen. An age limit cannot hold when the reward for starting early is the career itself.
    question: How do you tell a junior to stay clean when every professional she admires is openly doping?
  - id: spirit
    side: against
    label: the point of sport
    claim: Sport should test talent and effort rather than chemistry.
    principle: merit/first
    paraphrases:
      - It would become a contest between pharmacists.
      - Doping is cheating and goes against the spirit of the game.
      - Medals should be earned through hard work and natural ability.
      - Drug-fuelled records would mean nothing.
    paths:
      - chain: doping | - obscures | athletic merit | + inspires | public admiration
        because: a win may reflect only a better response to a drug
        starts: topic
        ends: good
      - chain: allowing doping | + rewards | reckless risk-taking | - displaces | skill and dedication
        because: the edge goes to whoever dares to take the largest dose
        starts: motion
        ends: good
    impact: We admire a champion because the feat is theirs. If the credit belongs to a laboratory, there is much less to admire.
    rebuttals:
      - kind: deny
        text: No drug supplies skill, tactics or the will to train. Many work by letting an athlete train harder, so effort still decides the race.
      - kind: turn
        text: Natural talent is a genetic lottery that nobody earned. Letting athletes top up to the same limits would leave more to effort.
    defence: Bodies respond very differently to the same drug, so you add a second lottery. The winner may simply be whoever tolerates the most.
    question: When a doped runner breaks a record, how much of the medal belongs to the chemist?
  - id: rich-teams
    side: against
    label: the richest laboratories
    claim: Legal doping would favour the teams that can afford the best drugs.
    paraphrases:
      - Poor countries couldn't keep up with the pharmaceutical race.
      - Wealthy clubs would buy better chemists.
      - It would make the playing field even less level.
      - Athletes without money would be stuck with cheap and risky substitutes.
    paths:
      - chain: allowing doping | + increases | the power of money | - undermines | fair competition
        because: the best results need bespoke drugs and constant monitoring
        starts: motion
        ends: good
      - chain: allowing doping | - shuts out | poor countries' athletes | + enrich | world sport
        because: a runner would need a laboratory as well as shoes
        starts: motion
        ends: good
    impact: A runner from a poor village can still beat the world. That ends when winning needs a private laboratory.
    rebuttals:
      - kind: turn
        text: Common performance drugs are cheap, and it is hiding them that costs a fortune. The ban is what reserves doping for rich teams.
      - kind: shrink
        text: Money already buys coaches, altitude camps and equipment. A short list of approved drugs would be among the most equal things in sport.
    defence: Everyone would have the cheap drugs, so those would give no edge. The race would move to new compounds that only the richest could develop.
    question: How does a runner with no sponsor compete against a drug company's team?
  - id: fans
    side: against
    label: losing fans and sponsors
    claim: Open doping would drive fans and sponsors away from sport.
    principle: art-and-commerce/second
    paraphrases:
      - Nobody wants to watch a competition between drug users.
      - Brands won't put their name on steroids.
      - It would destroy the reputation of the Olympics.
      - Spectators could no longer relate to the players.
    paths:
      - chain: open doping | - repels | family sponsors | + fund | grassroots sport
        because: brands pay to be linked with health and honest effort
        starts: topic
        ends: good
      - chain: open doping | - puts off | parents | + sustain | junior clubs
        because: nobody wants a child's hobby to lead to a needle
        starts: topic
        ends: good
    impact: The money that leaves was also paying for youth coaches and local clubs, so the loss reaches people who never took anything.
    example: German public television dropped its live coverage of the Tour de France after doping scandals.
    rebuttals:
      - kind: deny
        text: Sponsors flee from scandal, and a scandal needs a broken rule. With doping declared and legal, there would be no raids or stripped titles to run from.
      - kind: shrink
        text: Fans have suspected doping for decades and still fill the stadiums. They follow their team and the contest far more than the test results.
    defence: Fans stay because they can still hope that the winner is clean. Bodybuilding has untested contests already, and they have never won a mainstream audience.
    question: Which family brand wants its logo on an athlete's list of injections?
  - id: opponents
    side: against
    label: danger to opponents
    claim: In contact sports, doping endangers the opponent as well as the user.
    principle: public-health/first
    paraphrases:
      - A juiced boxer could kill someone.
      - Bigger rugby players mean more concussions.
      - It's not just your body when you're hitting somebody else.
    paths:
      - chain: performance-enhancing drugs | + produce | heavier collisions | + cause | brain injuries
        because: muscle can be made stronger while the skull stays the same
        starts: topic
        ends: bad
    impact: The fighter who takes the drug gets the title. The one who takes the punches lives with them for the rest of his life.
    rebuttals:
      - kind: deny
        text: Weight classes and tackle laws are what limit the force of a blow. They work the same however the muscle was built.
      - kind: turn
        text: The dangerous fight is a secret doper against a clean opponent. With open use, each knows what he is agreeing to face.
    defence: Drugs add power and stamina at the same weight, so more blows land and land harder. No drug toughens the brain that receives them.
    question: What does a boxer take to protect his brain from his opponent's steroids?
  - id: coerced
    side: against
    label: pressure from coaches and states
    claim: Coaches and governments would force drugs on the athletes whom they control.
    principle: workers-rights/first
    paraphrases:
      - Look at what East Germany did to its swimmers.
      - The team doctor works for the club.
      - Athletes in dictatorships can't say no.
    paths:
      - chain: allowing doping | + empowers | ruthless coaches | - sacrifice | athletes' health
        because: the people who choose the dose never suffer the side effects
        starts: motion
        ends: good
    impact: The official collects his medal and moves on to the next recruit. The athlete is left with the damaged liver.
    example: East Germany gave steroids to young athletes, often telling them that the pills were vitamins.
    rebuttals:
      - kind: turn
        text: The worst state doping happened under the ban, and secrecy is what made it possible. Declared doses and outside doctors would have exposed it.
      - kind: deny
        text: Drugging someone without consent would still be assault. Letting an adult choose a drug gives no coach the right to choose for her.
    defence: The ban gives an athlete a reason to refuse, and a threat to hold over the coach. Remove it and refusing is just a lack of commitment.
    question: What does a young runner say when the man who picks the team hands her a legal syringe?
  - id: records
    side: against
    label: the meaning of records
    claim: Doping would make sporting records meaningless.
    principle: merit/first
    paraphrases:
      - You couldn't compare anyone with past greats.
      - Beating Bolt's time on drugs proves nothing.
      - Every record would need an asterisk.
    paths:
      - chain: doping | - devalues | world records | + inspire | young athletes
        because: a faster time may show only that the drugs have improved
        starts: topic
        ends: good
    impact: A record lets a runner today race against everyone who came before. That contest ends when the newest laboratory always wins it.
    rebuttals:
      - kind: deny
        text: Records already reflect new shoes, tracks and diets. Nobody thinks less of Jesse Owens because his times have been beaten.
      - kind: turn
        text: The record books are already full of marks that nobody believes. Declared drugs would at least tell us how each one was set.
    defence: Sport does step in when technology swamps the athlete, as swimming did with its full-body suits. Drugs would swamp her from the inside.
    question: If a record falls because of a new drug, whose name belongs in the book?
  - id: women
    side: against
    label: the toll on women
    claim: Legal doping would do particular harm to women's sport.
    paraphrases:
      - Testosterone changes women's bodies permanently.
      - The winner would be whoever takes the most male hormones.
      - Girls would have to risk their fertility to compete.
    paths:
      - chain: performance-enhancing drugs | + cause | irreversible changes in women | - deter | girls' participation
        because: male hormones give female athletes the biggest gains of all
        starts: topic
        ends: good
    impact: A woman would have to give up her voice, and perhaps her fertility, as the price of reaching a final.
    rebuttals:
      - kind: deny
        text: Allowing drugs does not mean allowing any dose. Women's events can set their own hormone ceiling, low enough to prevent those changes.
      - kind: outweigh
        text: Women can weigh a risk to their own bodies as well as men can. Sport has a long and sorry record of banning things for their protection.
    defence: The doses that help a woman to win are the doses that change her. Set the ceiling low enough to be harmless, and you are back to enforcing my ban.
    question: Would you encourage your daughter into a sport where taking testosterone was expected?
  - id: safe-limits
    side: for
    answer_only: true
    label: safe limits
    claim: Drugs would be allowed only within safe limits.
    paraphrases:
      - I'd cap the dose and have an approved list.
      - Test for health, not for drugs.
      - Set a maximum red blood cell level and let them go up to it.
    rebuttals:
      - text: Everyone will dose up to your limit, and whoever wants to win will go past it. You still need testers and still have cheats, only now nobody is clean.
  - id: adults-only
    side: for
    answer_only: true
    label: adults only
    claim: Doping would remain banned for children.
    paraphrases:
      - It's only for over eighteens.
      - We let adults drink without letting kids.
      - Put the testing money into junior sport.
    rebuttals:
      - text: Careers are decided in the teens, and a junior must be ready to face enhanced adults on her eighteenth birthday. She will start early, at the level where there is least testing.
  - id: separate-league
    side: for
    answer_only: true
    label: a separate enhanced league
    claim: Enhanced athletes could compete in a league of their own.
    paraphrases:
      - Look at the Enhanced Games.
      - Have a clean category and an open one like bodybuilding.
      - Let the fans choose which to watch.
    rebuttals:
      - text: Cheats will still enter the clean event, since that is where the glory is. All that you add is a second show, which sells tickets by seeing how far a body can be pushed.
  - id: everyone-dopes
    side: for
    answer_only: true
    label: how common doping is
    claim: Doping is already widespread at the top of sport.
    paraphrases:
      - Armstrong passed tests for years and his rivals were all on it too.
      - Russia doped a whole Olympic team.
      - Clean sport is a myth.
    rebuttals:
      - text: We know about those scandals because the cheats were exposed and lost their titles. Testing also forces doses down, which leaves a clean athlete a chance that you would take away.
  - id: sport-is-risky
    side: for
    answer_only: true
    label: the risks of sport itself
    claim: Sport already allows risks greater than those of doping.
    paraphrases:
      - Boxing causes brain damage and that's legal.
      - People die in motor racing and climbing.
      - Elite training is unhealthy anyway.
    rebuttals:
      - text: Those risks come with the contest, and we work to cut them with helmets and rules. Drugs pile a new one on top, and once everyone takes them nobody has even gained a place.
  - id: still-train
    side: for
    answer_only: true
    label: the work behind the drugs
    claim: Athletes who take drugs still need talent and hard work.
    paraphrases:
      - Steroids won't turn me into Usain Bolt.
      - It's not a magic pill.
      - They just let you train harder.
    rebuttals:
      - text: Everyone in a final has talent and works hard, and they finish a hair apart. The drug is worth more than that gap, so it picks the winner.
  - id: money-already
    side: for
    answer_only: true
    label: money already counts
    claim: Rich teams already have advantages far greater than drugs.
    paraphrases:
      - Sport has never been a level playing field.
      - EPO is cheaper than an altitude camp.
      - What about their coaches, nutritionists and wind tunnels?
    rebuttals:
      - text: The rich team will keep its camps and coaches and buy the best drug programme as well. You are giving money one more way to win.
  - id: not-cheating
    side: for
    answer_only: true
    label: cheating and the rules
    claim: Doping is not cheating once the rules allow it.
    paraphrases:
      - If everyone can use it then it's fair.
      - It's only wrong because it's banned.
      - Professionals used to be called cheats too.
    rebuttals:
      - text: Allowing motorbikes in the marathon would be equal too, and would ruin the race. The question is which rule makes the better contest, and yours makes a drug the price of entry.
  - id: fans-stay
    side: for
    answer_only: true
    label: fans who keep watching
    claim: Fans keep watching even when they know that athletes dope.
    paraphrases:
      - Baseball boomed in the steroid era.
      - The Tour de France still draws huge crowds.
      - Nobody cares what wrestlers or bodybuilders take.
    rebuttals:
      - text: Crowds cheered those feats while they could believe in them, and felt robbed when they learnt the truth. Where drugs are taken for granted, the public treats it as a show and not a sport.
  - id: exemptions
    side: for
    answer_only: true
    label: medical exemptions
    claim: Medical exemptions already let favoured athletes use banned drugs.
    paraphrases:
      - Funny how many champions have asthma.
      - TUEs are just legal doping.
      - Stars get a doctor's note and others get banned.
    rebuttals:
      - text: An exemption is meant to bring a sick athlete back to normal, and no further. If some are abused, have independent doctors check them, instead of handing the drugs to everyone.
  - id: other-jobs
    side: for
    answer_only: true
    label: enhancement in other jobs
    claim: We accept performance-enhancing drugs in other professions.
    paraphrases:
      - Musicians take beta blockers.
      - Actors use steroids for superhero roles.
      - Students and pilots take stimulants so why single out athletes?
    rebuttals:
      - text: We go to a concert for the music, and to a pilot for a safe landing. A race has no product except finding out what a body can do, so the means are the whole point.
  - id: stripped-medals
    side: for
    answer_only: true
    label: results that stand
    claim: Allowing drugs would end the scandals and the rewritten results.
    paraphrases:
      - Medals get reallocated ten years later.
      - Seven Tours have no winner.
      - Every great performance is under suspicion now.
    rebuttals:
      - text: You can end any scandal by no longer objecting to it. A clean athlete would rather get her medal late than learn that she was never going to have a chance.
  - id: limits-broken
    side: against
    answer_only: true
    label: cheating past the limit
    claim: Athletes would cheat past any safe limit that was set.
    paraphrases:
      - Allow a little and they'll take a lot.
      - You still need testing to enforce your cap.
      - They'll just move on to the stuff that's still banned.
    rebuttals:
      - text: It is far easier to measure a level in the blood than to prove how it got there. With most of the gain available legally, there is little left to risk a career for.
  - id: better-testing
    side: against
    answer_only: true
    label: better testing
    claim: The answer to doping is better testing and tougher bans.
    paraphrases:
      - Give cheats life bans.
      - Biological passports and stored samples are catching them.
      - Fund WADA properly.
    rebuttals:
      - text: We have been promised that after every scandal, and the chemists have stayed ahead each time. Harsher bans fall on the careless and the poor, while the best-advised still pass.
  - id: not-surrender
    side: against
    answer_only: true
    label: giving in to cheats
    claim: A rule should not be dropped just because some people break it.
    paraphrases:
      - We don't legalise theft because thieves get away with it.
      - That's surrendering to the cheats.
      - Imperfect enforcement still deters.
    rebuttals:
      - text: A burglar who escapes does not win his honest neighbour's job. In sport the undetected cheat takes the medal, so a leaky ban punishes exactly the people who obey it.
  - id: not-coffee
    side: against
    answer_only: true
    label: coffee and steroids
    claim: There is a clear difference between steroids and coffee or good shoes.
    paraphrases:
      - An espresso won't stop your heart.
      - Training and diet are natural, injections aren't.
      - A blurry line is still a line.
    rebuttals:
      - text: If the difference is danger, then ban the dangerous doses and allow the rest, as I propose. Being natural cannot be the test, since there is nothing natural about a carbon shoe or an altitude tent.
  - id: deaths
    side: against
    answer_only: true
    label: athletes who died
    claim: Athletes have already died from doping.
    paraphrases:
      - Tom Simpson collapsed on Mont Ventoux.
      - Young cyclists on EPO died in their sleep.
      - Look how many bodybuilders drop dead at forty.
    rebuttals:
      - text: Those athletes were guessing at doses, with nobody independent empowered to stop them. I want a doctor who checks the heart and blood and can pull them out of the race.
  - id: role-models
    side: against
    answer_only: true
    label: athletes as role models
    claim: Doping athletes would be terrible role models.
    paraphrases:
      - It tells kids that shortcuts pay.
      - What message does that send?
      - Sport is supposed to promote healthy living.
    rebuttals:
      - text: What children see now is heroes who take drugs, lie about it and get rich. An adult who is open about his treatment and follows medical advice sets a better example than that.
  - id: agreed-rules
    side: against
    answer_only: true
    label: rules freely accepted
    claim: Athletes accept the drug rules when they choose to compete.
    paraphrases:
      - Take what you like but not in the race.
      - Nobody has a right to be in the Olympics.
      - Every game has rules and this is one.
    rebuttals:
      - text: One code governs nearly every serious competition, so the choice is to sign or give up your profession. That athletes must accept a rule does not show that it is a good one.
  - id: athletes-want
    side: against
    answer_only: true
    label: what athletes want
    claim: Most athletes want their sport to stay drug-free.
    paraphrases:
      - Clean competitors are the loudest voices for testing.
      - Ask the people who were robbed of medals.
      - The players themselves don't want this.
    rebuttals:
      - text: An athlete who said anything else would lose her sponsors by the evening. What they resent most is a rival's secret advantage, and open rules remove the secret.
  - id: doctors-ethics
    side: against
    answer_only: true
    label: the doctor's duty
    claim: Doctors should not give risky drugs to healthy people.
    paraphrases:
      - First do no harm.
      - No ethical doctor would supervise this.
      - Medicine is for curing illness, not winning medals.
    rebuttals:
      - text: Doctors already perform cosmetic surgery and patch up boxers for another round. When a patient will take the drug regardless, watching over him does less harm than looking away.
  - id: gene-doping
    side: against
    answer_only: true
    label: what comes next
    claim: Allowing drugs would open the door to more extreme enhancement.
    paraphrases:
      - What's next, gene editing?
      - We'd end up with bionic limbs and a freak show.
      - Where does it stop?
    rebuttals:
      - text: It stops at serious danger to the athlete, which is a line that doctors can measure. Motor racing allows a great deal of engineering and still forbids what is unsafe.
  - id: amateurs
    side: against
    answer_only: true
    label: amateurs copying
    claim: Amateurs would copy the professionals without any medical support.
    paraphrases:
      - Every guy at the gym will think steroids are safe.
      - Sunday cyclists don't have team doctors.
      - It would normalise drugs right down to club level.
    rebuttals:
      - text: Gym users already take these drugs, on advice from dealers and internet forums. Open use at the top would at last give them honest information about doses and damage.
  - id: no-gain
    side: against
    answer_only: true
    label: gains that cancel out
    claim: If every athlete dopes, nobody gains and the sport is no better.
    paraphrases:
      - Same race, same winner, more side effects.
      - Fans can't see a tenth of a second.
      - It's the rivalry that's exciting, not the times.
    rebuttals:
      - text: The same could be said of full-time training, and nobody wants to go back to amateurs. People do care how fast a human can go, which is why a record brings the stadium to its feet.
