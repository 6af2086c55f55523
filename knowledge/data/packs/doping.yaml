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
    impact: An athlete can lose a life's work over a trace that gave no advantage, and then has to prove where it came from.
    example: The gymnast Andreea Raducan lost an Olympic gold over a cold remedy given by her team doctor.
    rebuttals:
      - kind: outweigh
        text: Many clean athletes ask for more testing. An early knock at the door is a smaller intrusion on the body than having to inject hormones to compete.
      - kind: shrink
        text: Accidental positives can be handled with sensible thresholds and fair appeals. And any scheme of safe doping would need tests of its own.
    defence: A health check before a race needs no daily tracking and brands nobody a cheat. It is the hunt for hidden traces that makes testing so intrusive.
    question: Which other worker must tell an inspector where they will be on every day of their holiday?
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
    impact: The money that leaves was also paying for youth coaches and local clubs, so the loss reaches people who never took anything.
    example: German public television dropped its live coverage of the Tour de France after doping scandals.
    rebuttals:
      - kind: deny
        text: Sponsors flee from scandal, and a scandal needs a broken rule. With doping declared and legal, there would be no raids or stripped titles to run from.
      - kind: shrink
        text: Fans have suspected doping for decades and still fill the stadiums. They follow their team and the contest far more than the test results.
    defence: Fans stay because they can still hope that the winner is clean. Bodybuilding has untested contests already, and they have never won a mainstream audience.
    question: Which family brand wants its logo on an athlete's list of injections?
