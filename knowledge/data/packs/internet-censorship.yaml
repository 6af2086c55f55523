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
    impact: Our feeds are filtered already, by secret rules that change with an owner's mood. Citizens deserve rules that they can read and vote out.
    rebuttals:
      - kind: outweigh
        text: A technology firm can close my account, and I can go elsewhere. A government can close every site to me, and jail me for getting round it.
      - kind: turn
        text: State rules are carried out by the same firms, now afraid of fines. They delete more than ever, and only the giants can afford to comply.
    defence: There is little elsewhere to go when a few firms hold the whole audience. A minister can at least be taken to court and thrown out by voters.
    question: Who elected the people who decide what stays on your feed today?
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
    impact: The largest platforms can pay for the filters. Their would-be rivals and the small communities cannot, so we end up more dependent on the giants.
    rebuttals:
      - kind: shrink
        text: Duties can be scaled to size. A gardening forum need only remove what it is told about, while the giants do the searching.
      - kind: outweigh
        text: A small restaurant still has to keep its kitchen clean. A website that can survive only by ignoring the harm it hosts is no great loss.
    defence: Exempt the small sites and the harmful material moves there, so the rules always spread. One possible fine is enough to make a volunteer give up.
    question: Who would start a forum if a stranger's post could bankrupt them?
