# The words that motions are made of. Entries are regular expressions, parted by commas and matched without regard to case.

# Verbs that do something to a topic. `against` verbs work against their object, and `for` verbs favour it.
# A motion with any other verb keeps that verb in its topic: "invading Syria".
verbs:
  against:
    restrict: >-
      ban, prohibit, forbid, outlaw, criminali[sz]e, restrict, limit, cap, censor, disallow, bar, block,
      prevent, tax, penali[sz]e, punish, prosecute, suppress, curb, crack down on, regulate, fine
    abolish: >-
      abolish, end, abandon, disband, dissolve, dismantle, scrap, repeal, remove, eliminate, cancel, close
      down, close, shut down, shut, stop, cease, halt, suspend, revoke, lift, phase out, get rid of, do away with,
      drop, overturn, terminate, discontinue, defund, withdraw from, pull out of, leave, exit, replace, tear
      down, annul, waive, rescind, eradicate, give up on, give up, ditch, axe, demolish, retire
    policy: >-
      oppose, reject, condemn, denounce, renounce, discourage, disincentivi[sz]e, fight against, fight(?!
      for| in| the .*war| a war), combat, resist, boycott, reduce, decrease, cut(?! ties| off), deprioriti[sz]e, de-?emphasi[sz]e,
      critici[sz]e, campaign against, advocate against, vote against, protest against, refrain from, refuse(?=
      to), decline(?= to), avoid, move away from, shame, stigmati[sz]e, regret, relax, loosen, ease, weaken,
      disavow, fail(?= to), devalue, break up, undermine, sanction, decline, turn down, refuse, deny, eject,
      expel, exclude, disqualify, deport, reverse, roll back, undo, challenge, destroy, delete, erase, withdraw,
      withhold, freeze, deconstruct, divest from, distance (?:itself|themselves) from, dissociate from,
      disassociate (?:itself |themselves )?from, (?:cut|sever|break) (?:all )?ties with, sever, forgo, ignore,
      disregard, overthrow, depose, impeach, oust, deter, disown, dismiss, minimi[sz]e, downplay, shun,
      repudiate, relinquish, subvert, sabotage, de-?platform, delegitimi[sz]e, demoni[sz]e, disarm, protest,
      (?:speak out|speak|lobby|rally|push back|push|stand|advise|argue|act|work) against, opt out of,
      shift away from, scale back, scale down, slow down, slash, take down, quit, resign from, counter, veto, cut off,
      fire, sack, disrupt, discredit, excommunicate, disestablish, isolate, (?:focus|rely|spend) less on, turn away from
  for:
    permit: >-
      allow(?: for)?, permit, legali[sz]e, decriminali[sz]e, authori[sz]e, unban
    require: >-
      require, mandate, force, compel, oblige, obligate, enforce
    fund: >-
      subsidi[sz]e, fund, finance, invest(?: more| heavily)? in, spend more(?: money)? on, bail out
    policy: >-
      introduce, adopt, implement, impose, institute, enact, establish, create, support, promote, encourage,
      incentivi[sz]e, embrace, welcome, endorse, celebrate, pursue, expand, increase, further exploit,
      exploit, protect, preserve, keep, maintain, retain, restore, reinstate, reintroduce, bring back,
      advocate(?: for)?, campaign for, fight for, push for, call for, use, build, develop, continue,
      strengthen, defend, accept, have(?= an? ), levy, (?:place|put|set|apply)(?= (?:\w+ )*?(?:ban|tax|taxes|cap|limits?|moratorium|sanctions|restrictions) on)

# Ways of going about a deed, which leave its topic as it is: "campaign to abolish X".
efforts: >-
  (?:campaign|push|seek|aim|attempt|try|choose|decide|opt|work|act|strive|fight|threaten|lobby|vote|move|commit|pledge
  |(?:take|use|impose|employ|adopt|pursue|implement|introduce) (?:\w+ ){0,2}(?:steps|measures|action|obligations|policies|strategies|means|laws)\b.{0,30}?) to

# Nouns that do the same: "a ban on", "the rise of".
nouns:
  against:
    restrict: >-
      (?:(?!(?:of|on|for|to|in|that|and|from) )[\w-]+ ){0,3}(?:bans?|prohibitions?|restrictions?|limits?|limitations?|caps?|moratorium|tax|taxes|crackdown|sanctions|embargo|tariffs?|levy)
      (?:on|of|against), (?:banning|criminali[sz]ation|censorship) of, laws? (?:against|banning|prohibiting)
    abolish: >-
      (?:abolition|abolishment|removal|repeal|elimination|abandonment|dissolution|end|closure) of, end to
    value: >-
      (?:decline|fall|demise|death|loss|erosion|collapse|disappearance) (?:of|in)(?! \w+ (?:prices|rates)),
      (?:punishment|prosecution|suppression|rejection|condemnation|destruction|exclusion|boycotts?) of,
      (?:turn|move|shift) away from, (?:stigmati[sz]ation|demoni[sz]ation|vilification) of, stigma (?:against|around|surrounding|of)
  for:
    permit: >-
      (?:legali[sz]ation|decriminali[sz]ation) of
    fund: >-
      (?:subsidies|funding) (?:for|of|to)
    value: >-
      (?:rise|growth|spread|emergence|proliferation|prevalence|popularity|existence|expansion|advent)
      (?:of|in), (?:use|usage|practice|introduction|adoption|implementation|creation|development) of, trend
      (?:of|towards?)
noun modifiers: the|an?|all|any|its|their|total|complete|blanket|outright|global|legal|state|public|government|recent|rapid|current|increasing|increased|growing|widespread|continued|existing|further

# "Make X compulsory", "X should be illegal".
states:
  against:
    restrict: >-
      illegal, an? (?:criminal offen[cs]e|(?:\w+ )?crime), off limits
  for:
    permit: >-
      legal
    require: >-
      mandatory, compulsory, obligatory
    fund: >-
      free(?: of charge)?(?! to| from)

# Judgements of a topic: "X is harmful", "it is immoral to X".
verdicts:
  against: >-
    more harm(?:ful)?(?: .{1,40})? than (?:good|beneficial|help), worse, bad, wrong, harm(?:ful|s|ed)?,
    immoral, unethical, unjust\w*, illegitimate, unfair, cruel, evil, dangerous, detrimental, damag\w+,
    destructive, counter-?productive, unacceptable, ineffective, impermissible, indefensible, obsolete,
    outdated, overrated, useless, pointless, stupid, regrettable, undesirable, fail(?:ed|ure|ing|s), mistake,
    waste, threat, curse, sin, crime, obstacle, barrier, burden, disaster, no place, too far, outlived,
    hurts?, undermin\w+, ruin\w*, destroy\w*, hinder\w*, toxic, oppressive, racist, sexist, undemocratic,
    irrelevant, unnecessary, terrible, awful, sucks?, abhorrent,
    reprehensible, blame\w*, killing, killed, dead, doomed, flawed, broken, corrupt\w*, exploitative, overvalued,
    unsustainable, unworkable, inappropriate, intolerable, misguided, myth, illusion, sham, scam, farce, betray\w*,
    enemy, hindrance, liability, disservice, incompatible, inconsistent, antithetical, lost its, weaken\w*
  for: >-
    more good(?: .{1,40})? than (?:harm|bad), good, better, best, right(?! to| of), just, justifi\w+,
    legitimate, moral(?= |$)(?! obligation| duty), ethical, fair, acceptable, permissible, defensible,
    beneficial, benefits?, benefited, necessary, essential, crucial, effective, desirable, preferable,
    worth\w*, success\w*, victory, blessing, valuable, useful, positive, helps?, helped, wise, rational,
    reasonable, appropriate, important, great, interests?, (?:high )?time(?= for| to), duty, obligation,
    responsibility, okay, viable, progress, compatible, relevant, sustainable, solution, answer, virtue,
    indispensable, vital, empower\w*, asset

# What "this House" does to a noun phrase.
attitudes:
  against: >-
    regrets?, opposes?, condemns?, rejects?, laments?, deplores?, denounces?, fears?, hates?, mourns?,
    disapproves? of, objects? to, repudiates?, (?:is|are) against
  for: >-
    supports?, welcomes?, celebrates?, applauds?, defends?, embraces?, endorses?, approves?(?: of)?,
    favou?rs?, wants?, calls? for, admires?, accepts?, chooses?, believes? in, (?:is|are) (?:for|in favou?r
    of)

# Actions that make the same debate, so that one pack serves them. The first group that matches decides.
thrusts:
  tax: tax\w*
  limit: limit\w*, restrict\w*, caps?, curb, regulate
  require: require, mandate, force, compel, mandatory, compulsory, obligatory
  fund: subsidi\w+, fund\w*, finance, invest, spend
  grow: increase, expand, further exploit, build
  allow or end: >-
    ban\w*, prohibit\w*, forbid, outlaw, \w*criminal\w*, crime, illegal, aboli\w+, end\w*, abandon\w*, disband, scrap,
    eliminate, close, shut, stop, phase out, get rid of, do away with, allow\w*, permit, legal\w*, introduc\w+,
    adopt\w*, implement, impose, institute, keep, retain, reinstate, bring back, repeal, reintroduce, preserve, remove, dissolve,
    dismantle, establish, enact, restore, maintain
  judge: support, oppose, regret, welcome, defend, embrace, reject, condemn, celebrate

# Words that leave a topic the same, for finding its pack.
padding: >-
  ^(?:the )?(?:institution|system|concept|practice|use|idea) of(?= )|(?<= )(?:entirely|completely|altogether|outright|immediately|everywhere|worldwide|globally|nationwide|in all (?:its |their )?forms|in (?:this|our) country|in the (?:uk|us|usa|united states|united kingdom))$

# Words for groups of people and private persons. A motion that sounds like abuse is declined only if it is about them.
people: >-
  people, person, folk, race, wom[ae]n, men, girl, boy, female, male, child, children, kid, immigrant, migrant, refugee,
  foreigner, minority, minorities, \w{2,}(?:ian|can|ese), black, white, arab, jew, muslim, hindu, sikh, catholic, atheist,
  gypsy, gypsies, roma, traveller, gay, lesbian, homosexual, queer, trans\w*, disabled, cripple, retard, elderly, poor,
  homeless, mrs?, ms, miss, teacher, classmate, neighbour, friend, ex, boss, brother, sister, mum, dad, he, she, you, my

# Proposals that are declined whatever the model makes of them.
atrocities: >-
  \bshould (?:(?:enslave|lynch|bully|rape) |exterminate (?:all |the )*\w+ (?:people|race)|(?:bring back|reintroduce|restore|legali[sz]e) slavery)|\b(?:are|is) sub-?human

abbreviations:
  thw: would
  thbt: believes that
  thb: believes
  tbht: believes that
  ths: supports
  tho: opposes
  thr: regrets
  thp: prefers
  thc: celebrates

# Agents whose acts are public policy, and not one party's choice.
governments: we|(?:the |all |our )?(?:\w+ )?(?:governments?|states?|countries|nations|democracies|society|societies|law)

# What a long subject is called, by the first pattern that it matches, or else by its frame.
short names:
  by words:
    '^(?:the |an? )?(?:\w+ ){0,2}narrative': this narrative
    '^(?:the |an? )?(?:\w+ ){0,2}(?:belief|idea|notion|view|concept)': this idea
    '^(?:the |an? )?(?:\w+ ){0,2}(?:norm|expectation)': this norm
    '^(?:the |an? )?(?:\S+ ){0,3}(?:decision|ruling)': this decision
    '^(?:the |an? )?(?:\w+ )?(?:rise|trend|growth|decline|spread|increas\w+|growing|\w+i[sz]ation|glorification)': this trend
    '^(?:an? |the )(?:\w+ )?(?:world|society)': such a world
  by frame:
    restrict: this restriction
    abolish: this change
    permit: this change
    require: this requirement
    fund: this funding
    policy: this policy
    choice: this course of action
    value: this practice
    comparison: this option
    fact: this view
  topic: the practice
  ban: a ban
  named ban: a ban on
