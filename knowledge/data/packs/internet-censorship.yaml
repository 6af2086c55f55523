format: 1
id: internet-censorship
motion: We should censor the internet
topic_side: for
same: [We should expand censorship of the internet, We should expand internet censorship, The government should censor the internet, We should censor online content, We should introduce internet censorship, Governments should block harmful websites, The state should filter the internet, Internet censorship is justified, Internet censorship is necessary, Internet censorship does more good than harm, We support internet censorship, We support online censorship]
opposite: [We oppose internet censorship, We should abolish internet censorship, Internet censorship does more harm than good, We regret internet censorship, The internet should be uncensored]
author: model-written
points:
  - id: children
    side: for
    label: protecting children online
    claim: Censorship keeps harmful online material away from children.
    principle: the-vulnerable/first
    paraphrases:
      - Kids can find porn and gore in a couple of clicks.
      - Teenagers are fed posts about suicide and self-harm.
      - Parents cannot watch every screen.
      - We must shield young people from inappropriate websites.
    paths:
      - chain: internet censorship | - blocks | self-harm content | - endangers | child welfare
        because: a network filter covers every device in every home
        starts: topic
        ends: good
      - chain: internet censorship | - shuts down | pro-anorexia forums | + worsen | eating disorders
        because: sites that coach teenagers to starve can be ordered offline
        starts: topic
        ends: bad
    impact: The children most at risk are those with nobody at home to set up the controls.
    example: A British coroner found that online material contributed to the death of the schoolgirl Molly Russell.
    rebuttals:
      - kind: shrink
        text: Children can be protected by controls on children's phones and accounts. That does not require cutting every adult down to what suits a ten-year-old.
      - kind: turn
        text: A filter cannot tell a page that promotes self-harm from one that helps you stop. It blocks the advice that a frightened teenager dares not ask for at home.
    defence: Parental controls have been on offer for years, and they fail at the first friend's house. Some material is fit for nobody, and should be stopped at the source.
    question: Why should a page that coaches children in starving themselves stay online?
  - id: extremism
    side: for
    label: terrorist propaganda
    claim: Blocking extremist content stops terrorists from recruiting online.
    principle: national-security/first
    paraphrases:
      - People get radicalised on the web.
      - Bomb-making instructions should not be a search away.
      - Violent groups spread their videos through social media.
      - We need to take down sites that threaten national security.
    paths:
      - chain: internet censorship | - restricts | extremist propaganda | + inspires | terrorism
        because: recruiters lose the sites where curious strangers find them
        starts: topic
        ends: bad
      - chain: internet censorship | - suppresses | massacre videos | + inspire | copycat attacks
        because: known footage can be stopped as soon as it is uploaded
        starts: topic
        ends: bad
    impact: A recruiter once had to meet you. Now he can reach every lonely person in the country, and needs only one to act.
    example: The Christchurch mosque attacker streamed his murders online, and later killers cited him.
    rebuttals:
      - kind: turn
        text: Block extremists in the open and they regroup in encrypted channels. There the police cannot watch them, and nobody argues back.
      - kind: shrink
        text: Recruiting for terrorism is already a crime, and can be tried in court. It needs no standing power to filter what everyone else reads.
    defence: The committed few may hide, but recruiters need a crowd to fish in. And no court here can reach a propagandist in a war zone.
    question: What does the public lose when a killer's video of his own attack is blocked?
  - id: misinformation
    side: for
    label: dangerous falsehoods
    claim: Censorship stops dangerous lies from spreading online.
    principle: truth/first
    paraphrases:
      - Fake news goes viral faster than any correction.
      - Anti-vaccine conspiracy theories cost lives.
      - Foreign troll farms interfere in our elections.
      - Somebody has to take down disinformation.
    paths:
      - chain: internet censorship | - curbs | misinformation | - endangers | public safety
        because: a hoax can be removed before millions have shared it
        starts: topic
        ends: good
      - chain: internet censorship | - limits | vaccine scares | - undermine | public health
        because: a few prolific accounts can be stopped from reaching anxious parents
        starts: topic
        ends: good
    impact: People swallow false cures and attack innocent neighbours because of what they read. The correction arrives after the funeral.
    example: False online claims about the Southport attacker helped to set off riots in England.
    rebuttals:
      - kind: turn
        text: Deleting a rumour looks like a cover-up. The believers grow more certain, and everyone else wonders what the authorities are hiding.
      - kind: deny
        text: A censor does not remove what is false, only what officials say is false. Doctors in Wuhan were reprimanded for spreading rumours when they warned of a new virus.
    defence: I am not asking anyone to settle open questions. A forged document or a poisonous cure can be shown to be false, with an appeal to a judge.
    question: When a false rumour is sending a mob to someone's door, would you really leave it up?
  - id: crime
    side: for
    label: criminal websites
    claim: What is illegal offline should be blocked online too.
    principle: black-market/first
    paraphrases:
      - The web should not be a lawless Wild West.
      - We have to shut down scam sites, piracy and drug markets.
      - Images of child abuse must be filtered out.
      - Criminals abroad can only be stopped by blocking them.
    paths:
      - chain: internet censorship | - disrupts | criminal websites | + enable | fraud
        because: a block works even when the server is beyond our police
        starts: topic
        ends: bad
      - chain: internet censorship | - restricts | images of child abuse | + prolong | survivors' suffering
        because: known pictures can be recognised and stopped on every site
        starts: topic
        ends: bad
    impact: If a law stops applying whenever the server is abroad, then the victims of fraud and abuse have no law at all.
    example: British internet providers block pages that the Internet Watch Foundation lists as showing child abuse.
    rebuttals:
      - kind: deny
        text: Blocking a criminal site only hides it. The offender is free, the victim is not rescued, and the site is back under a new name by morning.
      - kind: shrink
        text: Criminal material can be seized under a warrant, like any other contraband. That is ordinary policing, and no case for a general censor.
    defence: We can block a site and hunt its owner as well. A warrant is no use in a country that ignores it, and each day of blocking spares new victims.
    question: What would you do about a fraud site hosted in a country that refuses to close it?
  - id: abuse
    side: for
    label: online abuse
    claim: Removing online abuse protects its targets from being hounded off the internet.
    principle: offensive-speech/second
    paraphrases:
      - Cyberbullying ruins lives.
      - Racist and sexist hate should be taken down.
      - Victims of doxxing and leaked photos need the posts deleted.
      - Trolls frighten people into silence.
    paths:
      - chain: internet censorship | - curbs | harassment | - damages | mental health
        because: threats and stolen pictures can be ordered off every site
        starts: topic
        ends: good
      - chain: internet censorship | - removes | violent threats | - silence | women in public life
        because: platforms face penalties for ignoring a victim's report
        starts: topic
        ends: good
    impact: Online abuse follows its victim home, and never closes for the night. Many escape only by giving up public life.
    rebuttals:
      - kind: turn
        text: Any system for removing posts becomes a weapon for bullies. They report their victims in swarms, and the powerful call all criticism abuse.
      - kind: shrink
        text: Threats and stalking can be prosecuted already. For the rest, people can block, mute and choose sites with firmer rules.
    defence: Muting someone does not stop him from publishing your address to everyone else. Only removal does that.
    question: What good is a block button to someone whose private photographs are on a hundred sites?
  - id: accountability
    side: for
    label: who sets the rules
    claim: Elected governments should set the limits online, instead of technology firms.
    principle: democratic-legitimacy/first
    paraphrases:
      - Big Tech has failed to police itself.
      - Billionaires already decide what we see.
      - Platforms profit from harmful posts and won't remove them voluntarily.
      - Television and newspapers follow public rules, so websites should too.
    paths:
      - chain: internet censorship | - limits | the power of platforms | - undermines | democratic accountability
        because: parliament decides what comes down and courts hear the appeals
        starts: topic
        ends: good
      - chain: internet censorship | + establishes | public rules | + protect | users' rights
        because: a published law replaces each company's private whims
        starts: topic
        ends: good
    impact: Our feeds are filtered already, by secret rules that change with an owner's mood. Citizens deserve rules that they can read and vote out.
    rebuttals:
      - kind: outweigh
        text: A technology firm can close my account, and I can go elsewhere. A government can close every site to me, and jail me for getting round it.
      - kind: turn
        text: State rules are carried out by the same firms, now afraid of fines. They delete more than ever, and only the giants can afford to comply.
    defence: There is little elsewhere to go when a few firms hold the whole audience. A minister can at least be taken to court and thrown out by voters.
    question: Who elected the people who decide what stays on your feed today?
  - id: foreign-influence
    side: for
    label: foreign propaganda
    claim: A country must be able to block hostile states' propaganda online.
    principle: national-security/first
    paraphrases:
      - Russian bots interfere in our elections.
      - Troll farms aren't citizens with free speech.
      - We need to defend ourselves in an information war.
    paths:
      - chain: internet censorship | - disrupts | foreign influence campaigns | - undermine | fair elections
        because: fake accounts and front websites can be cut off together
        starts: topic
        ends: good
    impact: Voters think that they are hearing their neighbours, when they are hearing another country's intelligence service. That corrupts the choice itself.
    example: The European Union blocked Russia's state broadcaster RT after the full-scale invasion of Ukraine.
    rebuttals:
      - kind: turn
        text: Foreign agent is the label that every autocrat pins on his opponents. Give ministers that power and home-grown critics will be the ones blocked.
      - kind: shrink
        text: Foreign trolls mostly reach people who agree with them already. Exposing who pays them does the job without a ban.
    defence: We already forbid foreign money in elections, and our own critics are still speaking. Exposure comes months later, when the votes have been counted.
    question: Why should a hostile government have a right to campaign in our elections?
  - id: incitement
    side: for
    label: hatred that turns violent
    claim: Unchecked hatred online leads to violence against minorities.
    principle: offensive-speech/second
    paraphrases:
      - Facebook helped fuel the genocide in Myanmar.
      - Racist posts start real riots.
      - Hate speech doesn't stay on the screen.
    paths:
      - chain: internet censorship | - curbs | hate campaigns | + incite | mob violence
        because: posts that name a target come down before a crowd gathers
        starts: topic
        ends: bad
    impact: The family whose address is being passed around cannot wait for a better argument to win. They need the post gone tonight.
    example: Facebook admitted that it had not done enough to stop its platform being used to incite violence in Myanmar.
    rebuttals:
      - kind: deny
        text: Inciting violence is already a crime, and we can arrest those who do it. That needs no power to filter what everybody reads.
      - kind: turn
        text: In Myanmar it was the army spreading the hatred, and the state that shut off the internet. A censor works for the powerful, and minorities are the first to be silenced.
    defence: An arrest next month does nothing about a post being shared tonight. Prosecute the author, and stop the message as well.
    question: Would you leave up a post telling a mob where the refugees sleep?
  - id: piracy
    side: for
    label: online piracy
    claim: Blocking pirate sites protects the people who make films, music and books.
    principle: black-market/first
    paraphrases:
      - Illegal streaming is theft.
      - Artists can't earn if everything is free on torrent sites.
      - We already block the Pirate Bay.
    paths:
      - chain: internet censorship | - reduces | piracy | - drains | creators' incomes
        because: casual viewers give up when the free site will not load
        starts: topic
        ends: good
    impact: The stars survive piracy. It is the small studio and the new author who never get to make a second work.
    rebuttals:
      - kind: deny
        text: A blocked pirate site is back under a new name within hours. It was cheap legal streaming that won listeners over.
      - kind: outweigh
        text: A blocking system built for film studios is soon used for other things. Their profits are not worth a national blacklist.
    defence: Orders can now follow a site from one address to the next. A legal service competes far better when the stolen copy is a nuisance to find.
    question: Why should a shop selling stolen goods stay open just because it is a website?
  - id: pornography
    side: for
    label: violent pornography
    claim: Violent pornography online is warping young people's ideas about sex.
    principle: the-vulnerable/first
    paraphrases:
      - Boys learn from porn that choking is normal.
      - Extreme porn fuels misogyny.
      - Kids see hardcore videos before their first kiss.
    paths:
      - chain: internet censorship | - restricts | violent pornography | + normalises | sexual aggression
        because: big sites remove scenes rather than lose a whole country's viewers
        starts: topic
        ends: bad
    impact: Girls meet the results in their first relationships. They never visited those sites, and they bear the cost.
    rebuttals:
      - kind: deny
        text: Teenagers will find pornography whatever you block. Honest sex education is what teaches them about consent.
      - kind: turn
        text: Blocks fall on the large sites that follow some rules. Their viewers move to obscure ones that carry far worse.
    defence: A few lessons at school cannot compete with something watched every night. We keep such scenes out of cinemas and shops, and a phone is no different.
    question: Why should a scene that is illegal to sell on a disc be free on a child's phone?
  - id: expression
    side: against
    label: free expression online
    claim: Adults have the right to speak and read online without the state's permission.
    principle: offensive-speech/first
    paraphrases:
      - Censoring the web violates freedom of speech.
      - I can decide for myself what to look at.
      - Access to information is a human right.
      - The internet should stay free and open.
    paths:
      - chain: internet censorship | - narrows | the range of opinion | + sustains | independent thought
        because: an official chooses what adults may read before they see it
        starts: topic
        ends: good
    impact: The internet is the only printing press that most people will ever have. Whoever filters it controls what a whole country may say and know.
    rebuttals:
      - kind: deny
        text: Free speech has never covered threats, fraud or incitement. Putting them on a website does not create a right that nobody has in the street.
      - kind: outweigh
        text: Your freedom to browse matters, but so does the person whose abuse is being shared. Their safety outweighs anyone's wish to see it.
    defence: In the street I speak first, and answer to a court afterwards. A filter stops the words beforehand, and readers never learn what was kept from them.
    question: Whom would you trust to decide what you are not allowed to read?
  - id: dissent
    side: against
    label: silencing critics
    claim: Governments will use internet censorship to silence their critics.
    principle: checks-on-power/first
    paraphrases:
      - It is a slippery slope to dictatorship.
      - Look at China's Great Firewall.
      - Politicians will label anything embarrassing as fake news.
      - Protesters and journalists will be the ones who get blocked.
    paths:
      - chain: internet censorship | - silences | dissent | - checks | abuse of power
        because: the officials being criticised also control the list of blocked sites
        starts: topic
        ends: bad
      - chain: internet censorship | - obstructs | investigative journalism | - curbs | corruption
        because: an embarrassing leak can be blocked as a security risk
        starts: topic
        ends: bad
    impact: Other abuses can be exposed and put right. This one removes the means by which we would find out.
    example: Russia built its website blacklist in the name of protecting children, and later blocked independent news sites.
    rebuttals:
      - kind: deny
        text: Democracies have blocked abusive and fraudulent sites for years, and their governments are still savaged online every day. Courts and elections make the difference.
      - kind: shrink
        text: The risk to critics can be contained. Publish the reasons for each block, put a judge in charge, and protect political speech by law.
    defence: Safeguards can be repealed in one emergency, and the machinery will be ready and waiting. You are building it for every government to come.
    question: Would you hand this power to the party that you fear most?
  - id: overblocking
    side: against
    label: blocking the wrong things
    claim: Internet filters block valuable information along with the harmful material.
    principle: truth/second
    paraphrases:
      - Algorithms can't understand context or satire.
      - Sexual health and support sites get caught by mistake.
      - Platforms will delete anything borderline to avoid fines.
      - Students and researchers lose access to legitimate sources.
    paths:
      - chain: internet censorship | + causes | mistaken blocking | - restricts | access to knowledge
        because: software cannot tell reporting a horror from promoting it
        starts: topic
        ends: good
      - chain: internet censorship | - hides | sexual health advice | + protects | teenagers
        because: filters react to the same words on a clinic's page
        starts: topic
        ends: good
    impact: The people who lose most are those who need to talk about painful things, such as patients, abuse survivors and witnesses to war.
    example: YouTube's filters against extremism removed videos that documented atrocities in Syria.
    rebuttals:
      - kind: outweigh
        text: A page that is blocked by mistake can be restored on appeal. The harm done by a terrorist manual or an abuse video cannot be reversed.
      - kind: shrink
        text: Crude keyword filters are not the only tool. Lists of known material, checked by people, make few mistakes.
    defence: Far too much is posted for people to check it, so machines will decide. A reader cannot appeal for a page that she never knew existed.
    question: How does a filter tell a terrorist's video from a journalist's evidence of the same attack?
  - id: circumvention
    side: against
    label: getting round the blocks
    claim: The people that censorship is meant to stop can easily get round it.
    principle: enforceability/second
    paraphrases:
      - Anyone can download a VPN.
      - Banned sites pop up again under new addresses.
      - The bad stuff just moves to the dark web.
      - The internet is too big and too global to control.
    paths:
      - chain: internet censorship | + drives | migration to hidden networks | - hampers | law enforcement
        because: blocked users learn to use tools that mask their location
        starts: topic
        ends: good
      - chain: internet censorship | + creates | false reassurance | - weakens | parental supervision
        because: families trust a filter that any teenager can dodge
        starts: topic
        ends: good
    impact: Law-abiding people get a smaller internet, while the dangerous ones carry on where they are harder to catch.
    example: The Pirate Bay has stayed reachable through mirror sites despite being blocked in many countries.
    rebuttals:
      - kind: shrink
        text: Experts can get round a block, but most people never try. The aim is to stop the child or the casual browser from stumbling in.
      - kind: turn
        text: Forcing harmful material into hidden corners is a success. It loses the search results, the recommendations and the mass audience that made it dangerous.
    defence: Getting round a block takes one free app, and teenagers are the first to learn. The only people reliably stopped are those who meant no harm.
    question: When everyone installs a VPN, will you ban those as well?
  - id: surveillance
    side: against
    label: watching what we read
    claim: Censoring the internet requires monitoring what everyone does on it.
    principle: right-to-privacy/first
    paraphrases:
      - Filtering means the government spying on our browsing.
      - They would have to break encryption and scan private messages.
      - It creates a Big Brother surveillance state.
      - You will need to show ID just to visit a website.
    paths:
      - chain: internet censorship | + expands | mass surveillance | - erodes | privacy
        because: traffic has to be inspected before any can be stopped
        starts: topic
        ends: good
      - chain: internet censorship | - weakens | encryption | - guards against | hacking and fraud
        because: private messages must be opened up before anyone can filter them
        starts: topic
        ends: bad
    impact: People who know that they are watched stop looking up their symptoms, their doubts and their rights.
    rebuttals:
      - kind: deny
        text: Taking down a public page needs no knowledge of who reads it. The order goes to the publisher, and nobody's browsing is recorded.
      - kind: shrink
        text: Machines already scan our email for spam and viruses. Checking for known illegal files, and keeping no record, is hardly more intrusive.
    defence: Once public pages are filtered, the material moves to private chats, and the censor asks to follow. That is why governments keep demanding a way past encryption.
    question: How do you stop me from opening a page without checking which pages I open?
  - id: innovation
    side: against
    label: the cost to small sites
    claim: Censorship rules crush small websites and new online businesses.
    principle: innovation/first
    paraphrases:
      - Start-ups can't afford armies of moderators.
      - Filtering the web stifles innovation.
      - Tech firms will invest in freer countries.
      - Volunteer forums will close rather than risk the fines.
    paths:
      - chain: internet censorship | + raises | compliance costs | - stifle | innovation
        because: any site with a comment box needs moderators and lawyers
        starts: topic
        ends: good
      - chain: internet censorship | + entrenches | technology giants | - stifle | competition
        because: only the largest firms can afford armies of moderators
        starts: topic
        ends: good
    impact: The largest platforms can pay for the filters. Their would-be rivals and the small communities cannot, so we end up more dependent on the giants.
    rebuttals:
      - kind: shrink
        text: Duties can be scaled to size. A gardening forum need only remove what it is told about, while the giants do the searching.
      - kind: outweigh
        text: A small restaurant still has to keep its kitchen clean. A website that can survive only by ignoring the harm it hosts is no great loss.
    defence: Exempt the small sites and the harmful material moves there, so the rules always spread. One possible fine is enough to make a volunteer give up.
    question: Who would start a forum if a stranger's post could bankrupt them?
  - id: chilling
    side: against
    label: self-censorship
    claim: Censorship frightens people out of saying lawful things.
    principle: offensive-speech/first
    paraphrases:
      - It has a chilling effect.
      - People get arrested over tweets and jokes.
      - Nobody knows where the line is so they keep quiet.
    paths:
      - chain: internet censorship | + breeds | self-censorship | - stifles | public debate
        because: nobody can be sure which post will cross a vague line
        starts: topic
        ends: good
    impact: For each post removed, many are never written. The nurse who knows of a scandal decides that it is safer to say nothing.
    rebuttals:
      - kind: deny
        text: A narrow law against threats and abuse images leaves ordinary opinion alone. People argue fiercely online in every democracy that has one.
      - kind: turn
        text: It is threats and pile-ons that frighten people into silence today. Remove those and more people will dare to speak.
    defence: These laws arrive with words like harmful and offensive, which can mean anything. A careful person stays well back from a line that she cannot see.
    question: Could you tell me today exactly which of my opinions would be taken down?
  - id: martyrs
    side: against
    label: the lure of the banned
    claim: Censoring an idea makes it more attractive.
    principle: truth/second
    paraphrases:
      - It's the Streisand effect.
      - Banning conspiracy theorists just proves them right.
      - You turn cranks into martyrs.
    paths:
      - chain: internet censorship | + feeds | conspiracy theories | - erode | public trust
        because: a deleted claim looks like something the authorities fear
        starts: topic
        ends: good
    impact: The doubter who might have been persuaded now believes that there is a cover-up. He will not listen to the next health warning either.
    rebuttals:
      - kind: deny
        text: Most people who are banned from the big sites lose their audience and fade. We hear only of the rare one who gets famous.
      - kind: outweigh
        text: A ban may harden a few believers. It also keeps the lie from millions who would never have gone looking.
    defence: They fade from your sight, and gather where nobody contradicts them. Meanwhile everyone else wonders what more is being kept back.
    question: When you hear that a video has been banned, do you want to see it less or more?
  - id: official-error
    side: against
    label: when officials are wrong
    claim: Censors will suppress claims that later turn out to be true.
    principle: truth/second
    paraphrases:
      - Who decides what counts as misinformation?
      - The lab leak theory was banned and now it's taken seriously.
      - Galileo was fake news once.
    paths:
      - chain: internet censorship | + entrenches | official mistakes | - endanger | public safety
        because: whoever contradicts the current advice gets taken down
        starts: topic
        ends: good
    impact: Official advice improves because outsiders challenge it. Silence them and a mistake lasts for years instead of weeks.
    example: Police in Wuhan reprimanded the doctor Li Wenliang for spreading rumours after he warned colleagues about the new virus.
    rebuttals:
      - kind: deny
        text: Removal can be kept for claims that are plainly false and dangerous, such as drinking bleach as a cure. Open scientific questions stay open.
      - kind: shrink
        text: Courts and regulators sometimes err, and so we allow appeals. An occasional wrong removal does less harm than leaving every hoax up.
    defence: Every censor believes that he is removing only the plainly false. An appeal goes to people who share the same mistaken certainty.
    question: Which government would you trust never to be wrong about the facts?
  - id: precedent
    side: against
    label: an excuse for dictators
    claim: Censorship by democracies gives dictators an excuse and a model.
    principle: checks-on-power/first
    paraphrases:
      - How can we criticise China if we do the same?
      - Russia copies our laws to jail its critics.
      - It breaks the global internet into national pieces.
    paths:
      - chain: internet censorship | + legitimises | foreign dictators' firewalls | - isolate | human rights activists
        because: any regime can say that free countries block websites too
        starts: topic
        ends: good
    impact: A reporter under a dictatorship relies on the firms that refuse her government's orders. They cannot refuse for long once they obey ours.
    rebuttals:
      - kind: deny
        text: China built its firewall without waiting for anyone's permission. Dictators censor whatever we do.
      - kind: turn
        text: A law with judges, published reasons and appeals shows the world how limits ought to work. Having no rules leaves China's as the only model.
    defence: Many governments sit between freedom and dictatorship, and they copy what is respectable. They take our powers and leave out our judges.
    question: What do you say to a dictator who quotes your own law back at you?
  - id: not-absolute
    side: for
    answer_only: true
    label: limits on free speech
    claim: Free speech has never been absolute.
    paraphrases:
      - You can't shout fire in a crowded theatre.
      - We already have libel and incitement laws.
      - Your freedom ends where it harms others.
    rebuttals:
      - text: Those limits punish a speaker afterwards, in open court, for proven harm. Internet censorship stops words in advance and in bulk, with no trial for anyone.
  - id: independent
    side: for
    answer_only: true
    label: independent oversight
    claim: An independent regulator and the courts would prevent abuse of censorship.
    paraphrases:
      - Judges would sign off each block.
      - There would be appeals and a public list.
      - Ofcom isn't the government.
    rebuttals:
      - text: No judge can review millions of posts, so software will do the real deciding. And ministers appoint the regulator and write its duties, including ministers whom you would never trust.
  - id: narrow
    side: for
    answer_only: true
    label: only the worst material
    claim: Censorship would be limited to the most harmful content.
    paraphrases:
      - I only mean terrorism and child abuse.
      - Nobody is touching political opinions.
      - Surely you don't want beheading videos left up?
    rebuttals:
      - text: That material is already criminal, and I want its makers caught and their servers seized. A general blocking system never stays with its first list, as Russia's law to protect children showed.
  - id: democracies
    side: for
    answer_only: true
    label: democracies that do it
    claim: Democracies already censor the internet and remain free.
    paraphrases:
      - Germany bans Nazi content.
      - Britain has the Online Safety Act.
      - This is Australia and the EU, not China.
    rebuttals:
      - text: Those countries have seen satire removed, small forums closed and police at the door over posts. They are still free in spite of such laws, and the powers keep widening.
  - id: friction
    side: for
    answer_only: true
    label: barriers that mostly work
    claim: A block is worthwhile even if some people get round it.
    paraphrases:
      - Most people don't use a VPN.
      - Locks can be picked and we still lock doors.
      - It stops kids stumbling on things.
    rebuttals:
      - text: The people whom a block stops are the casual and the harmless. Predators and extremists get past in a minute, as do most teenagers, so everyone else loses freedom for very little.
  - id: parents-cannot
    side: for
    answer_only: true
    label: overwhelmed parents
    claim: Parents cannot protect children online by themselves.
    paraphrases:
      - Kids know more about tech than their parents.
      - You can't watch them every minute.
      - Molly Russell's family had no idea what she was seeing.
    rebuttals:
      - text: Then give parents phones that come with children's settings switched on, and stop apps pushing material at minors. Neither requires deciding what adults may read.
  - id: self-regulation
    side: for
    answer_only: true
    label: failed self-regulation
    claim: Platforms will never clean themselves up voluntarily.
    paraphrases:
      - Outrage makes them money.
      - Musk sacked the moderators.
      - Their algorithms push the worst stuff on purpose.
    rebuttals:
      - text: If the trouble is a feed built for outrage, regulate the design and let users switch it off. Fining firms over content only makes them delete anything that looks risky.
  - id: broadcast
    side: for
    answer_only: true
    label: rules for other media
    claim: The internet should follow the same rules as other media.
    paraphrases:
      - Films have age ratings.
      - TV has a watershed and nobody calls it tyranny.
      - Why should online be the Wild West?
    rebuttals:
      - text: Television is a few companies broadcasting to everyone. The internet is everyone talking to each other, so censoring it is more like censoring the post and the telephone.
  - id: lies-faster
    side: for
    answer_only: true
    label: the limits of counter-speech
    claim: Good arguments cannot keep up with lies online.
    paraphrases:
      - Fake news spreads faster than the truth.
      - Nobody reads the fact check.
      - Media literacy takes a generation and people are dying now.
    rebuttals:
      - text: A lie that outruns a correction will outrun a censor too. Deleting it afterwards persuades nobody, and removes the place where it was being answered.
  - id: better-filters
    side: for
    answer_only: true
    label: improving filters
    claim: Filtering is now accurate enough to avoid most mistakes.
    paraphrases:
      - AI can understand context.
      - Hash matching only catches known illegal images.
      - A wrongly removed post can just be restored.
    rebuttals:
      - text: Across billions of posts, even a tiny error rate silences a great many people. A firm that is fined for missing things will tune its filter to remove too much, and news restored next week is no longer news.
  - id: public-already
    side: for
    answer_only: true
    label: nothing private about posts
    claim: Censoring public content need not invade anyone's privacy.
    paraphrases:
      - A tweet is already public.
      - Blocking a site doesn't mean reading your messages.
      - Big tech tracks everything you do anyway.
    rebuttals:
      - text: Banned material moves straight into private chats, and the demand to scan those always follows. A firm's tracking is bad enough, without handing the same view to people who can arrest you.
  - id: instructions
    side: for
    answer_only: true
    label: dangerous instructions
    claim: Some information is too dangerous to leave online.
    paraphrases:
      - Nobody needs a bomb-making manual.
      - What about files for 3D-printed guns?
      - There are forums teaching people how to kill themselves.
    rebuttals:
      - text: A file can be copied endlessly, so anyone set on finding it will. Controlling the chemicals and reaching the person at risk saves more lives than chasing links.
  - id: china
    side: against
    answer_only: true
    label: the Chinese firewall
    claim: Internet censorship is the mark of authoritarian states.
    paraphrases:
      - Look at China's Great Firewall.
      - Iran shuts the internet whenever people protest.
      - This is straight out of 1984.
    rebuttals:
      - text: Dictatorships have police and prisons too, and we do not give up ours. What matters is whether a free parliament sets the limits and a court can overrule them.
  - id: mission-creep
    side: against
    answer_only: true
    label: powers that grow
    claim: Censorship powers always spread beyond their first purpose.
    paraphrases:
      - It's a slippery slope.
      - It starts with porn and ends with politics.
      - Imagine the party you hate in charge of the filter.
    rebuttals:
      - text: Film censorship in democracies has grown looser over time, so the slope runs both ways. Every extension has to get past parliament, the courts and the voters.
  - id: parents-job
    side: against
    answer_only: true
    label: leaving it to parents
    claim: Protecting children online is a job for parents.
    paraphrases:
      - Just use parental controls.
      - Don't give your kid a smartphone.
      - Adults shouldn't be treated like children.
    rebuttals:
      - text: A careful parent cannot control the phone of every other child in the playground. And the children most at risk have parents who are not watching, which is why we also regulate the off-licence.
  - id: literacy
    side: against
    answer_only: true
    label: teaching people to judge
    claim: Education works better than censorship.
    paraphrases:
      - Teach media literacy in schools.
      - Finland trains kids to spot fake news.
      - Trust people to think for themselves.
    rebuttals:
      - text: I would teach those lessons too. They take years, miss most adults, and do nothing for the person whose stolen pictures are being passed around.
  - id: more-speech
    side: against
    answer_only: true
    label: answering bad speech
    claim: The best answer to bad speech is more speech.
    paraphrases:
      - Sunlight is the best disinfectant.
      - Use fact checks and community notes.
      - Let the marketplace of ideas sort it out.
    rebuttals:
      - text: Online it is the most gripping claim that wins, and the correction reaches a fraction of its audience. There is also no counter-argument to a death threat or a video of abuse.
  - id: prosecute
    side: against
    answer_only: true
    label: prosecuting the offenders
    claim: We should prosecute online criminals instead of blocking content.
    paraphrases:
      - That stuff is already illegal.
      - Hiding a site doesn't rescue a single child.
      - Spend the money on police.
    rebuttals:
      - text: Many offenders are anonymous, or live where our police cannot go. While the detectives work, a block is the only thing that stops the material reaching more people.
  - id: platforms-do
    side: against
    answer_only: true
    label: moderation by platforms
    claim: Platforms can moderate themselves without the state.
    paraphrases:
      - They already have community guidelines.
      - Advertisers force them to clean up.
      - If you don't like a site use another.
    rebuttals:
      - text: A platform's rules last until its owner changes his mind, and the worst sites have none. The victim of a post cannot escape it by taking her custom elsewhere.
  - id: scroll-past
    side: against
    answer_only: true
    label: choosing what to see
    claim: People can simply avoid content that upsets them.
    paraphrases:
      - Use the block button.
      - Being offended isn't being harmed.
      - Nobody forces you to look.
    rebuttals:
      - text: I am not concerned with hurt feelings. Looking away does not help when others are being shown your address, your stolen photographs or a call to attack you.
  - id: subjective
    side: against
    answer_only: true
    label: defining harm
    claim: Nobody can define harmful content objectively.
    paraphrases:
      - Hate speech means whatever you disagree with.
      - One person's terrorist is another's freedom fighter.
      - Where do you draw the line?
    rebuttals:
      - text: Courts define threats, fraud and incitement every day. Some cases are hard, and those can stay up while we remove the ones that nobody doubts.
  - id: movements
    side: against
    answer_only: true
    label: movements that began online
    claim: Social movements depend on an uncensored internet.
    paraphrases:
      - Think of the Arab Spring.
      - MeToo would have been taken down as defamation.
      - Gay rights were once called obscene.
    rebuttals:
      - text: Great campaigns have flourished on sites that already remove terrorism and abuse. The law can protect protest in plain words, and campaigners are among those most often driven off by threats.
  - id: too-big
    side: against
    answer_only: true
    label: the size of the internet
    claim: The internet is too vast for any state to censor.
    paraphrases:
      - Hundreds of hours are uploaded every minute.
      - Take one site down and ten mirrors appear.
      - It would cost a fortune and the servers are abroad anyway.
    rebuttals:
      - text: Most people spend their time on a handful of platforms, which already scan every upload for copyright. They can do the same for abuse, and they will if access to our market depends on it.
  - id: id-checks
    side: against
    answer_only: true
    label: identity checks
    claim: Online age checks put everyone's identity at risk.
    paraphrases:
      - I don't want to upload my passport to use Reddit.
      - Those ID databases will get hacked.
      - It ends anonymity for whistleblowers.
    rebuttals:
      - text: A check can confirm that you are an adult without telling the site who you are. The law can require that design and forbid anyone to keep the document.
