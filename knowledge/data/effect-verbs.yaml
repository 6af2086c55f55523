# Verbs by what they do to their object: make more of it or do it good, and make less of it or do it harm.
# Model-written. A particle that changes the sense is part of the entry.
positive: >-
  accelerate, achieve, add, add to, advance, aggravate, aid, allow, amplify, assist, assure, attract, augment, back,
  benefit, bolster, boost, breed, bring, bring about, broaden, build, cause, cement, conserve, consolidate, contribute to,
  create, cultivate, deepen, defend, deliver, develop, drive, drive up, earn, educate, elevate, embolden, empower, enable,
  encourage, energise, engender, enhance, enlarge, enrich, ensure, entail, entrench, escalate, establish, exacerbate,
  expand, extend, facilitate, favour, feed, finance, foster, fuel, fund, further, generate, give, grow, guarantee, heighten,
  help, improve, incentivise, incite, increase, induce, inflame, inflate, inspire, instil, intensify, invite, jumpstart,
  kindle, lead to, legitimise, lift, maintain, maximise, motivate, multiply, nourish, nurture, offer, open, open up, perpetuate,
  preserve, produce, prolong, promote, prompt, propel, protect, provide, provoke, push up, raise, reinforce, renew, restore,
  result in, revitalise, revive, reward, risk, safeguard, secure, serve, shield, spark, spawn, speed, speed up, spread, spur,
  stabilise, stimulate, stoke, strengthen, subsidise, supply, support, sustain, teach, trigger, underpin, unleash, uphold,
  widen, yield
negative: >-
  abolish, alienate, alleviate, avert, avoid, ban, block, break, burden, check, choke, combat, compromise, constrain,
  contain, corrode, corrupt, counter, counteract, cripple, crowd out, crush, curb, curtail, cut, damage, dampen, decrease,
  defeat, degrade, delay, demean, deny, deplete, depress, deprive, derail, destabilise, destroy, deter, devalue, devastate,
  dilute, diminish, disadvantage, discourage, discredit, disincentivise, displace, disrupt, distort, divide, drain,
  drive down, ease, eliminate, end, endanger, eradicate, erode, exclude, exhaust, fight, frustrate, guard against, halt,
  hamper, harm, hinder, hold back, hold down, hurt, impair, impede, imperil, infringe, inhibit, injure, jeopardise, kill,
  lessen, limit, lower, marginalise, minimise, mitigate, neutralise, obstruct, offset, oppress, penalise, poison, pollute,
  preclude, prevent, protect against, protect from, punish, reduce, relieve, remove, restrain, restrict, reverse, ruin,
  sabotage, sacrifice, sap, shorten, shrink, silence, slash, slow, solve, spoil, squeeze, stifle, stigmatise, stop, strain,
  stunt, subvert, suppress, tackle, tarnish, threaten, thwart, trample, undercut, undermine, violate, waste, weaken, wreck
