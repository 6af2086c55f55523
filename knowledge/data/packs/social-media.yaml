format: 1
id: social-media
motion: Social media does more harm than good
topic_side: against
same:
  - Social media is harmful
  - Social media is bad for society
  - Social media is bad for us
  - Social media has done more harm than good
  - Social networks do more harm than good
  - Social networking sites are harmful
  - Social media has a negative impact on society
  - The harms of social media outweigh the benefits
  - We would be better off without social media
  - We regret the rise of social media
  - We regret social media
  - We oppose social media
opposite:
  - Social media does more good than harm
  - Social media is good for society
  - Social media is beneficial
  - Social media is a force for good
  - Social networks do more good than harm
  - Social media has a positive impact on society
  - The benefits of social media outweigh the harms
  - Social media has improved our lives
  - We support social media
author: model-written
points:
  - id: comparison
    side: for
    label: teenage mental health
    claim: Social media damages young people's mental health.
    paraphrases:
      - Instagram makes teens anxious and depressed.
      - Everyone compares themselves to filtered perfect lives.
      - It causes body image problems and eating disorders.
      - Kids measure their worth in likes.
    paths:
      - chain: social media | + fuels | constant comparison | - erodes | self-esteem
        because: users measure ordinary days against other people's edited highlights
        starts: topic
        ends: good
      - chain: social media | + promotes | impossible body ideals | + feed | eating disorders
        because: filtered faces and figures are shown to teenagers all day
        starts: topic
        ends: bad
    impact: A girl of thirteen gets a public score for her face, at the age when she is least able to shrug it off.
    rebuttals:
      - kind: deny
        text: Unhappy teenagers spend more time online, which does not show that being online made them unhappy. Exams, money and family trouble weigh on them too.
      - kind: shrink
        text: The harm is concentrated in heavy use by a vulnerable minority. Most young people use it to talk to friends, and are fine.
    defence: A feed notices what a vulnerable child lingers on and sends more of it. Even where it did not start the trouble, it deepens it.
    question: Why do so many teenagers say they feel worse after scrolling?
  - id: lies
    side: for
    label: the spread of lies
    claim: Social media spreads falsehoods faster than they can be corrected.
    principle: medias-impact/second
    paraphrases:
      - Fake news goes viral.
      - Conspiracy theories flourish on these platforms.
      - Bots and propaganda manipulate elections.
      - Nobody checks facts before sharing.
    paths:
      - chain: social media | + spreads | misinformation | - erodes | public trust
        because: a shocking claim is shared before anyone can check it
        starts: topic
        ends: good
      - chain: social media | + amplifies | health myths | - undermine | vaccination
        because: a frightening story travels further than a doctor's careful answer
        starts: topic
        ends: good
    impact: People refuse vaccines and turn on their neighbours over things that never happened.
    example: False claims online about the Southport attacker's identity helped to set off riots in England.
    rebuttals:
      - kind: shrink
        text: Rumour and propaganda are far older than the internet. Most false posts circulate among a small group who already believed them.
      - kind: turn
        text: Social media is also where lies get caught. An official story can be disproved within the hour by a witness with a phone.
    defence: A rumour once had to travel from mouth to mouth. Now a machine picks out the most gripping one and delivers it to millions.
    question: How many of those who saw a viral lie ever see the correction?
  - id: addiction
    side: for
    label: addictive design
    claim: Social media is designed to be addictive.
    paraphrases:
      - People waste hours doomscrolling.
      - TikTok is destroying our attention spans.
      - The apps are built to keep you hooked.
      - We stare at feeds instead of sleeping or seeing friends.
    paths:
      - chain: social media | + encourages | compulsive scrolling | - steals | sleep
        because: a feed has no end and its rewards are unpredictable
        starts: topic
        ends: good
      - chain: social media | + creates | a craving for approval | - erodes | peace of mind
        because: every post is given a public score that keeps changing
        starts: topic
        ends: good
    impact: Hours go each day that people never meant to give, taken from rest, work and whoever is sitting beside them.
    rebuttals:
      - kind: deny
        text: Enjoying something a lot is not addiction. The same was said of novels and television, and most people put the phone down when they need to.
      - kind: shrink
        text: Compulsive use can be tamed with timers and by switching off alerts. It is a habit to manage, and the benefits remain.
    defence: A novel ends, and does not rewrite itself around your weaknesses. A timer is a feeble match for a company that tests every detail on millions.
    question: How often have you closed one of those apps wishing you had spent longer on it?
  - id: division
    side: for
    label: anger and division
    claim: Social media turns political disagreement into hatred.
    principle: medias-impact/second
    paraphrases:
      - Algorithms trap us in echo chambers.
      - Outrage gets the most clicks.
      - It polarises society.
      - People get radicalised by their feeds.
    paths:
      - chain: social media | + rewards | outrage | + deepens | polarisation
        because: angry posts draw the reactions that feeds are built to chase
        starts: topic
        ends: bad
      - chain: social media | + builds | echo chambers | - prevent | political compromise
        because: each user is shown more of what they already believe
        starts: topic
        ends: good
    impact: When you only ever see the worst of the other side, compromise looks like betrayal and losing an election feels like ruin.
    rebuttals:
      - kind: deny
        text: Division was growing long before social media, and equally connected countries differ widely in it. The causes lie in politics itself.
      - kind: turn
        text: People meet more opposing views online than they ever did in one newspaper and one circle of friends. The old calm was the echo chamber.
    defence: We do meet the other side online, but in its most enraging form, chosen because it will make us react.
    question: Which travels further, a fair account of your opponents or an insult?
  - id: bullying
    side: for
    label: online abuse
    claim: Social media lets bullies reach their victims at any hour.
    paraphrases:
      - Cyberbullying follows kids home.
      - Anonymous trolls harass people without consequences.
      - One mistake brings a worldwide pile-on.
      - Predators and abusers can message children directly.
    paths:
      - chain: social media | + enables | harassment | - harms | mental health
        because: a crowd can attack someone without ever seeing their face
        starts: topic
        ends: good
      - chain: social media | + prolongs | public humiliation | + drives | self-harm
        because: one cruel picture can be copied faster than it can be removed
        starts: topic
        ends: bad
    impact: Home used to be a refuge. Now the humiliation is in the child's bedroom, with the whole school watching.
    rebuttals:
      - kind: shrink
        text: Online bullying is mostly the same bullying that happens in the corridor. Online, at least, it can be blocked and leaves evidence.
      - kind: outweigh
        text: For many children bullied at school, friends online are the only ones they have. The same apps are their way out.
    defence: Blocking one account does not remove a picture that everyone has shared. The victim just becomes the only one who cannot see it.
    question: Where does a bullied child go to get away from it?
  - id: privacy
    side: for
    label: harvesting personal data
    claim: Social media companies profit by spying on their users.
    principle: right-to-privacy/first
    paraphrases:
      - They sell our data to advertisers.
      - You are the product.
      - Platforms track everything you do.
      - We have lost our privacy to big tech.
    paths:
      - chain: social media | + drives | mass data collection | - destroys | privacy
        because: advertisers pay more the more is known about each user
        starts: topic
        ends: good
      - chain: social media | + enables | targeted manipulation | - exploits | vulnerable users
        because: a platform can tell when someone is anxious or short of money
        starts: topic
        ends: good
    impact: A few firms know who is lonely, pregnant or in debt, and rent out the chance to reach them at that moment.
    example: Cambridge Analytica obtained data on millions of Facebook users without their consent.
    rebuttals:
      - kind: outweigh
        text: Data for adverts is what makes these services free to people who could never pay. Most users think a targeted shoe advert a fair price.
      - kind: shrink
        text: Tracking is common to search engines, shops and banks as well. Privacy law can curb it without losing the networks.
    defence: It is no fair trade when you cannot see what was taken, and refusing means losing touch with everyone you know.
    question: Would you let a stranger read everything that those companies know about you?
  - id: predators
    side: for
    label: strangers reaching children
    claim: Social media gives predators direct access to children.
    paraphrases:
      - Kids get groomed in their DMs.
      - Sextortion gangs target teenagers on Instagram and Snapchat.
      - Any adult can pose as a fourteen-year-old.
    paths:
      - chain: social media | + enables | online grooming | - endangers | children
        because: any adult can message a child from behind a false profile
        starts: topic
        ends: good
    impact: A child can be trapped and blackmailed in her own bedroom, with her parents downstairs. Shame keeps many from ever telling.
    rebuttals:
      - kind: shrink
        text: Most abuse is committed by someone whom the child already knows. Private accounts and limits on messages from strangers deal with much of the rest.
      - kind: turn
        text: Online approaches leave a record that police can follow. And many children first learn from a post that what is happening at home is abuse.
    defence: An abuser once had to win a family's trust. Now he can try hundreds of children in an evening, from another continent.
    question: Where else would we let unknown adults talk privately to children at midnight?
  - id: attention
    side: for
    label: lost concentration
    claim: Social media wears away our ability to concentrate.
    paraphrases:
      - TikTok has wrecked attention spans.
      - Students can't get through homework without checking their phones.
      - Nobody reads books any more, it's all brain rot.
    paths:
      - chain: social media | - fragments | concentration | + supports | learning
        because: a new alert or clip is always one touch away
        starts: topic
        ends: good
    impact: Everything worth mastering takes long stretches of dull effort. A pupil who never has an unbroken hour loses what she could have become.
    rebuttals:
      - kind: deny
        text: The same young people watch three-hour podcasts and finish long games. Their attention is intact, and they are choosier about where it goes.
      - kind: shrink
        text: Distraction ends when the phone goes in a drawer. That calls for a classroom rule, and is a small thing beside what people gain.
    defence: If the only way to think is to lock the thing away, you have conceded what it does. Most homework is done where no teacher can take it.
    question: When did you last read for an hour without reaching for your phone?
  - id: extremism
    side: for
    label: paths to extremism
    claim: Social media draws people into violent extremism.
    principle: medias-impact/second
    paraphrases:
      - The algorithm sends boys down rabbit holes.
      - ISIS recruited on Twitter and Facebook fuelled the killing in Myanmar.
      - Riots get whipped up online in hours.
    paths:
      - chain: social media | + promotes | extremist content | + incites | violence
        because: feeds offer a stronger dose of whatever held a viewer last time
        starts: topic
        ends: bad
    impact: A lonely teenager can go from a joke to a cause without meeting one person who disagrees. Strangers then pay with their lives.
    example: Facebook admitted that it had not done enough to stop incitement against the Rohingya in Myanmar.
    rebuttals:
      - kind: deny
        text: Most people who watch extremist material went looking for it. The grievance comes first, and fanatics recruited very well with pamphlets and radio.
      - kind: turn
        text: Extremists who post in public can be seen, reported and answered. Many plots are stopped because somebody boasted online.
    defence: A pamphlet never studied its reader and chose the next one for him. The feed finds the vulnerable and makes the introduction for nothing.
    question: Why does a boy who searches for fitness tips get offered hatred of women?
  - id: displacement
    side: for
    label: losing time together
    claim: Social media replaces real friendships with shallow contact.
    paraphrases:
      - We're more connected and lonelier than ever.
      - Teenagers scroll alone instead of going out.
      - A thousand followers and nobody to call.
    paths:
      - chain: social media | - crowds out | time spent together | - prevents | loneliness
        because: watching friends' posts is easier than going to meet them
        starts: topic
        ends: bad
    impact: A like cannot sit with you in hospital. Young people are missing the hours in which close friendships and social confidence are made.
    rebuttals:
      - kind: deny
        text: People mostly use it to talk to friends whom they also see, and to arrange the next meeting. The busiest online are often the most sociable in person.
      - kind: turn
        text: Teenagers lost their freedom to roam and their places to meet before the apps arrived. Social media is the company that they have left.
    defence: Most of a feed is now strangers' videos, watched alone. Those hours have to come from somewhere, and they come from each other.
    question: If it connects us so well, why does the generation that uses it most feel so lonely?
  - id: connection
    side: against
    label: staying in touch
    claim: Social media keeps people close to distant friends and family.
    principle: virtual-life/first
    paraphrases:
      - It connects people all over the world.
      - I can see my relatives abroad every day.
      - You can find old friends and keep up with them.
      - It was a lifeline during lockdown.
    paths:
      - chain: social media | + sustains | distant friendships | - ease | loneliness
        because: sharing daily life across any distance costs nothing
        starts: topic
        ends: bad
      - chain: social media | + preserves | family ties | + support | migrants far from home
        because: grandparents can watch a child grow up from another continent
        starts: topic
        ends: good
    impact: A nurse working abroad watches her niece grow up, and a housebound grandfather is still part of the conversation.
    rebuttals:
      - kind: turn
        text: Glancing at someone's posts feels like keeping in touch, so we stop ringing and visiting. We end up with more contacts and fewer friends.
      - kind: shrink
        text: Calls and messages keep families close without any feed. Most of what people now scroll through comes from strangers.
    defence: You ring your closest few. The cousins, classmates and old neighbours would simply have drifted out of your life.
    question: How many people would you have lost touch with by now without it?
  - id: voice
    side: against
    label: a voice for the powerless
    claim: Social media lets ordinary people hold the powerful to account.
    paraphrases:
      - Movements like MeToo started online.
      - Activists use it to organise protests.
      - It gives everyone a platform to speak.
      - It raises awareness of injustice and gets round censorship.
    paths:
      - chain: social media | + enables | grassroots campaigns | + strengthen | accountability
        because: a witness can reach millions without an editor's permission
        starts: topic
        ends: good
      - chain: social media | + spreads | evidence of abuse | - deters | police brutality
        because: a bystander's video is everywhere before anyone can suppress it
        starts: topic
        ends: bad
    impact: Someone abused by an employer or a police officer no longer has to hope that a newspaper finds them worth hearing.
    example: The MeToo movement spread through social media and brought down powerful abusers.
    rebuttals:
      - kind: turn
        text: The powerful use these platforms better than their critics do. Regimes flood them with propaganda and use them to track down dissidents.
      - kind: shrink
        text: A hashtag gathers a crowd quickly and loses it just as fast. Lasting change still comes from courts, reporters and organisers.
    defence: Rulers always had propaganda and spies. What is new is that their subjects can answer, and find out how many others agree.
    question: If it serves the powerful so well, why do dictators shut it off during protests?
  - id: community
    side: against
    label: finding your people
    claim: Social media gives isolated people a community that understands them.
    principle: virtual-life/first
    paraphrases:
      - LGBT teens find support online.
      - There are groups for people with rare illnesses.
      - You can meet others who share your interests.
      - It helps people feel less alone with their problems.
    paths:
      - chain: social media | + builds | support networks | - relieve | isolation
        because: people with a rare experience can find each other anywhere
        starts: topic
        ends: bad
      - chain: social media | + provides | a social life | + benefits | housebound people
        because: joining a conversation needs no transport and no stairs
        starts: topic
        ends: good
    impact: For a gay teenager in a hostile town, or the parent of a child with a rare disease, it may be the only place where anyone understands.
    rebuttals:
      - kind: turn
        text: The same tools gather people around starving themselves or hating women. Isolated users are the easiest for such groups to draw in.
      - kind: shrink
        text: Support groups thrived on simple forums and helplines. They do not need an addictive feed wrapped around them.
    defence: Forums reached the few who knew where to look. These networks reach people who did not yet have a name for what they were going through.
    question: Where else would someone meet a hundred others with the same rare condition?
  - id: knowledge
    side: against
    label: free news and knowledge
    claim: Social media puts news and knowledge within everyone's reach.
    paraphrases:
      - You can learn anything from free videos.
      - Breaking news reaches us instantly.
      - Experts share what they know directly.
      - Warnings spread fast in an emergency.
    paths:
      - chain: social media | + spreads | free knowledge | + widens | opportunity
        because: teachers and experts can publish to anyone at no cost
        starts: topic
        ends: good
      - chain: social media | + teaches | practical skills | + improve | job prospects
        because: anyone can watch an expert do the task and ask questions
        starts: topic
        ends: good
    impact: A pupil with no tutor can have algebra explained ten ways, and a flooded town can learn which road is open.
    rebuttals:
      - kind: turn
        text: A feed gives the doctor and the quack the same stage, and the quack is more entertaining. People come away confident and wrong.
      - kind: shrink
        text: Useful knowledge is on the wider internet anyway, in encyclopedias and news sites. What the feed adds is mostly distraction.
    defence: An encyclopedia helps when you know what to ask. Here you can watch it done, ask the person, and come across things you never knew to look for.
    question: Have you never learned something useful from a stranger's video?
  - id: livelihoods
    side: against
    label: small businesses
    claim: Social media lets small businesses find customers cheaply.
    paraphrases:
      - Anyone can market a product for free.
      - It has created jobs for creators and influencers.
      - Start-ups can compete with big brands.
      - People network and find work through it.
    paths:
      - chain: social media | + supports | small businesses | + create | jobs
        because: a trader can reach buyers without a shop or an agency
        starts: topic
        ends: good
      - chain: social media | - lowers | start-up costs | - shut out | poor entrepreneurs
        because: a phone and a free page can serve as a shop window
        starts: topic
        ends: good
    impact: A baker with a phone can build a living from her kitchen, with no loan and no connections.
    rebuttals:
      - kind: shrink
        text: A few sellers thrive while most are never seen unless they pay. One change to the algorithm can wipe out a livelihood.
      - kind: outweigh
        text: Cheap advertising mostly moves sales from one firm to another. That is a small gain to set against children's health.
    defence: Even paid posts cost a fraction of a shop front or a television slot. Many of these businesses could not otherwise have opened.
    question: How would a one-person business have reached the whole country before?
  - id: creativity
    side: against
    label: an outlet for creativity
    claim: Social media lets anyone share their creative work with an audience.
    paraphrases:
      - Artists and musicians get discovered online.
      - It is a place to express yourself.
      - You don't need a record label or publisher any more.
      - It brings people fun and entertainment.
    paths:
      - chain: social media | - bypasses | cultural gatekeepers | - shut out | new talent
        because: a song or a sketch can go straight to its audience
        starts: topic
        ends: good
      - chain: social media | + builds | loyal audiences | + sustain | independent artists
        because: even an unusual style can find its admirers across the world
        starts: topic
        ends: good
    impact: Talent from a small town, or in a small language, gets heard without knowing anyone in the business.
    example: Justin Bieber was discovered through videos posted on YouTube.
    rebuttals:
      - kind: deny
        text: The gatekeeper has only been replaced by an algorithm. It rewards whoever copies the trend and posts every day.
      - kind: shrink
        text: For each artist discovered, a multitude work unpaid to fill a company's feed. The platform keeps most of the reward.
    defence: An algorithm will at least try out a newcomer's work on real people. A record label would never have opened the envelope.
    question: Who would have given those artists a hearing when a few editors chose everything?
  - id: emergencies
    side: against
    label: help in a disaster
    claim: Social media gets warnings and help to people in emergencies.
    paraphrases:
      - Flood victims post their location and get rescued.
      - You can mark yourself safe after an earthquake.
      - Missing children are found through shared appeals.
    paths:
      - chain: social media | + speeds up | emergency response | + saves | lives
        because: people on the spot can tell thousands what they need at once
        starts: topic
        ends: good
    impact: When the emergency lines are jammed, a neighbour with a boat can still see who is on a roof. Minutes decide those cases.
    example: Volunteers used social media to find stranded families during the Houston floods after Hurricane Harvey.
    rebuttals:
      - kind: turn
        text: Disasters are when false rumours spread fastest. Rescuers waste hours on old pleas and invented ones.
      - kind: shrink
        text: Official alerts already reach every phone without an account or a feed. A rare day of usefulness does not offset the daily damage.
    defence: An official alert only goes one way. It cannot tell the rescuers which street is under water or who needs insulin.
    question: If you were trapped and the emergency line was engaged, would you not post?
  - id: giving
    side: against
    label: raising money for causes
    claim: Social media raises money and volunteers for good causes.
    paraphrases:
      - The ice bucket challenge funded real research.
      - Strangers crowdfund people's operations.
      - Tiny charities can reach donors for free.
    paths:
      - chain: social media | + multiplies | charitable giving | + funds | medical research
        because: each donor's appeal is seen by all of their friends
        starts: topic
        ends: good
    impact: A rare disease or a village school could never afford an advertising campaign. Now one honest story can pay for years of work.
    example: The ice bucket challenge paid for research into motor neurone disease.
    rebuttals:
      - kind: shrink
        text: Viral giving goes to the most appealing story and is gone in a month. Most appeals raise almost nothing, whatever the need.
      - kind: turn
        text: Sharing a post lets people feel that they have helped, so they do no more. Fake appeals take a cut of what is left.
    defence: People give when a friend asks, and this lets every friend ask. Even a small share of a huge audience is money that the cause never had.
    question: How else would a charity with no budget reach a million people in a week?
  - id: censorship
    side: against
    label: getting round the censors
    claim: Social media lets people under dictatorships get round state censorship.
    paraphrases:
      - Iranian women showed the world their protests.
      - It powered the Arab Spring.
      - Why do you think autocrats shut it down?
    paths:
      - chain: social media | - breaks | state control of news | - suppresses | political freedom
        because: a regime cannot vet millions of phones as it does one broadcaster
        starts: topic
        ends: good
    impact: Where the state owns every newspaper, a shared video is how people learn that they are not alone in their anger.
    example: Videos of the protests after Mahsa Amini's death spread from Iran despite the censors.
    rebuttals:
      - kind: turn
        text: Dictators now use the same platforms to identify protesters and flood the country with lies. The secret police never had such a good list.
      - kind: shrink
        text: A hashtag can fill a square, but it builds no organisation that lasts. Most of the Arab Spring ended in war or renewed dictatorship.
    defence: Regimes had informers and propaganda long before. The new thing is that citizens can answer, which is why rulers cut the connection in a crisis.
    question: If social media serves dictators so well, why do they keep blocking it?
  - id: taboos
    side: against
    label: breaking taboos about health
    claim: Social media helps people to recognise health problems and seek help.
    paraphrases:
      - It broke the stigma around mental illness.
      - I only learned about my condition from other people's posts.
      - Doctors reach teenagers there who'd never ask.
    paths:
      - chain: social media | - reduces | shame about illness | - delays | treatment
        because: people see others like them speak openly about the same symptoms
        starts: topic
        ends: good
    impact: People once spent years thinking that their pain or their panic was a private failing. Now they have a name for it and a reason to see a doctor.
    example: Patients who found each other online named long covid and got doctors to study it.
    rebuttals:
      - kind: turn
        text: Feeds persuade healthy teenagers that they have disorders, and show ill ones how to starve or hurt themselves. That is contagion as much as awareness.
      - kind: deny
        text: The health advice that spreads is the most dramatic, and much of it is wrong. Influencers selling cures outshout the doctors.
    defence: A mistaken worry ends with a doctor saying that all is well. An illness that nobody dared to mention could last a lifetime.
    question: Would you go back to the days when a depressed teenager had never heard anyone admit to it?
  - id: teen-trend
    side: for
    answer_only: true
    label: the decline in teenage wellbeing
    claim: Teenage mental health collapsed just as social media took over.
    paraphrases:
      - Depression and self-harm shot up after smartphones arrived.
      - Read Haidt's The Anxious Generation.
      - The Surgeon General has issued a warning.
    rebuttals:
      - text: Diagnosis, openness and school pressure all changed in the same years, and the trend differs between countries with the same apps. Among individual teenagers the link is weak, and unhappy ones may simply go online more.
  - id: they-knew
    side: for
    answer_only: true
    label: what the companies knew
    claim: The companies know that their products do harm and carry on.
    paraphrases:
      - Frances Haugen leaked Instagram's own research on girls.
      - Tech bosses won't let their own kids use it.
      - They're the new Big Tobacco.
    rebuttals:
      - text: That leak showed some teenagers feeling worse and more feeling better or no different, which nobody could say of cigarettes. It is a case for regulating a company, and leaves the good that billions get untouched.
  - id: not-a-tool
    side: for
    answer_only: true
    label: not a neutral tool
    claim: Social media is not a neutral tool, because the harm is its business model.
    paraphrases:
      - You can't just use it responsibly when engineers are working against you.
      - Outrage is what makes them money.
      - If it's free you are the product.
    rebuttals:
      - text: A business that lives on attention loses users when it makes them miserable, and people do abandon platforms. Most of them spend their time on friends, hobbies and jokes, and get what they came for.
  - id: other-ways
    side: for
    answer_only: true
    label: other ways to keep in touch
    claim: The benefits of social media are available without it.
    paraphrases:
      - You can just call or text your family.
      - We'd still have Wikipedia, email and websites.
      - People had friends and protests before Facebook.
    rebuttals:
      - text: A phone call reaches somebody whose number you already have. It cannot find the stranger with your illness, the customer for your work or a million witnesses for your video.
  - id: elections
    side: for
    answer_only: true
    label: interference in elections
    claim: Social media lets hostile actors manipulate elections.
    paraphrases:
      - Look at Cambridge Analytica.
      - Russian bots and troll farms swing votes.
      - Deepfakes are going to destroy democracy.
    rebuttals:
      - text: Voters are very hard to persuade, and those campaigns were a drop in the flood of what people saw. The same platforms let a candidate with no money or press backing be heard.
  - id: slacktivism
    side: for
    answer_only: true
    label: empty online activism
    claim: Online activism rarely changes anything.
    paraphrases:
      - Posting a black square isn't justice.
      - Hashtags trend for a week and die.
      - The Arab Spring ended in more dictatorship.
    rebuttals:
      - text: Most campaigns of any kind fail. MeToo brought down men who had been untouchable for decades, and the video of George Floyd's murder helped to convict a police officer.
  - id: mobs
    side: for
    answer_only: true
    label: online shaming
    claim: Social media mobs ruin lives over small mistakes.
    paraphrases:
      - Cancel culture has everyone scared to speak.
      - One bad tweet and you lose your job.
      - Something you posted at fourteen follows you forever.
    rebuttals:
      - text: Those cases are cruel, and few beside the billions who post every day. The same power to speak back is what finally reached abusers whom no employer or court would touch.
  - id: harmful-content
    side: for
    answer_only: true
    label: dangerous material for children
    claim: Feeds push dangerous material at children.
    paraphrases:
      - Molly Russell was shown endless self-harm posts.
      - Kids have died copying TikTok challenges.
      - Pro-anorexia content and porn are a swipe away.
    rebuttals:
      - text: No child should be shown that, and the law can make platforms stop it. It is a reason for age limits and safer feeds, as with films, and does not describe what most people get from them.
  - id: scams
    side: for
    answer_only: true
    label: scams and selling
    claim: Social media exposes people to scams and relentless selling.
    paraphrases:
      - Influencers flog junk to children.
      - It's full of crypto fraud and romance scammers.
      - It drives fast fashion and debt.
    rebuttals:
      - text: Swindlers have used the post, the telephone and every other way of reaching people. Social media is also where customers warn each other, and a bad seller is exposed within hours.
  - id: unregulated
    side: for
    answer_only: true
    label: failed attempts at control
    claim: Moderation and age limits have failed to make social media safe.
    paraphrases:
      - Kids just lie about their birthday.
      - They've been promising to fix it for years.
      - Judge it as it is and not as it might be regulated.
    rebuttals:
      - text: Serious laws on it are only a few years old, and teenage accounts are already more private because of them. Even as it stands, most people use it daily without coming to harm.
  - id: trapped
    side: for
    answer_only: true
    label: unable to leave
    claim: People stay on social media only because everyone else is there.
    paraphrases:
      - Quit and you're cut off from your friends.
      - Lots of teenagers wish it had never been invented.
      - People feel happier when they take a break from it.
    rebuttals:
      - text: Being where your friends are is the benefit, just as it is with a telephone. People who take a break report small gains at most, and nearly all of them choose to come back.
  - id: barons
    side: for
    answer_only: true
    label: a few powerful owners
    claim: Social media gives a few billionaires control over public debate.
    paraphrases:
      - Musk and Zuckerberg decide what we all see.
      - Nobody elected the algorithm.
      - They killed local newspapers and took their place.
    rebuttals:
      - text: Before it, a few press barons and broadcasters decided who was heard at all. Far more people have a public voice now, and they can move to a rival platform in an afternoon.
  - id: just-a-tool
    side: against
    answer_only: true
    label: how people use it
    claim: Social media is only a tool, and the harm depends on how it is used.
    paraphrases:
      - You don't blame the knife.
      - Just log off or curate your feed.
      - It's about moderation and personal responsibility.
    rebuttals:
      - text: A knife does not study your weaknesses and call you back every ten minutes. These products are tuned to defeat self-control, and many of the people using them are children.
  - id: correlation
    side: against
    answer_only: true
    label: doubts about the evidence
    claim: There is no good proof that social media causes mental illness.
    paraphrases:
      - Correlation isn't causation.
      - The effects in the studies are tiny.
      - Depressed teens may just use their phones more.
    rebuttals:
      - text: People assigned to give it up often feel better, and the companies' own research found harm. A small average across billions of users hides a great many who are badly hurt.
  - id: old-panic
    side: against
    answer_only: true
    label: earlier panics about technology
    claim: Every new medium causes a panic that later looks silly.
    paraphrases:
      - They said the same about TV and video games.
      - People feared the printing press too.
      - It's just older people not getting it.
    rebuttals:
      - text: A television did not follow a child to bed, score her looks or introduce her to strangers. And this time the young users themselves are among the loudest to complain.
  - id: old-problems
    side: against
    answer_only: true
    label: problems older than the internet
    claim: Bullying, lies and division existed long before social media.
    paraphrases:
      - It's just a mirror of human nature.
      - Tabloids and cable news spread fake news too.
      - Kids were bullied in the playground.
    rebuttals:
      - text: The playground bully had a dozen onlookers and stopped at the front door. Social media takes each old vice, gives it a vast audience and rewards it.
  - id: regulate
    side: against
    answer_only: true
    label: fixing it with rules
    claim: The harms of social media can be fixed by regulation.
    paraphrases:
      - Bring in age limits and better moderation.
      - Teach digital literacy in schools.
      - There are fact-checks, block buttons and screen time limits.
    rebuttals:
      - text: We are weighing the social media that exists, and it has had many years to mend itself. Each fix that would really work cuts the time spent scrolling, so the companies resist it.
  - id: parents
    side: against
    answer_only: true
    label: the job of parents
    claim: Protecting children online is the job of their parents.
    paraphrases:
      - Don't give a ten-year-old a smartphone.
      - Use the parental controls.
      - Blame bad parenting and not the app.
    rebuttals:
      - text: A parent can either hand over the phone or make her child the only one left out. When millions of careful families lose the same fight, the fault is in the product.
  - id: billions
    side: against
    answer_only: true
    label: chosen by billions
    claim: Billions of people choose social media because it improves their lives.
    paraphrases:
      - If it were so bad they'd quit.
      - It's free and it's fun.
      - You use it yourself don't you?
    rebuttals:
      - text: A great many people smoked as well, and wished that they did not. Users keep setting limits and deleting the apps, which is not how anyone treats a thing that is simply good for them.
  - id: metoo
    side: against
    answer_only: true
    label: movements born online
    claim: Social media created movements that changed society.
    paraphrases:
      - Look at MeToo and Black Lives Matter.
      - Greta's climate strikes spread through Instagram.
      - We only know about George Floyd because of a shared video.
    rebuttals:
      - text: Civil rights and votes for women were won without it, by movements that lasted. The same tools gathered the mob at the Capitol and spread the calls to kill in Myanmar.
  - id: lockdown
    side: against
    answer_only: true
    label: a lifeline in lockdown
    claim: Social media kept people going during the pandemic.
    paraphrases:
      - Imagine lockdown without it.
      - It was the only way to see friends in covid.
      - Neighbours organised shopping for the vulnerable on Facebook.
    rebuttals:
      - text: Calls and video chats did most of that, while the feeds spread false cures and fear of vaccines. Being better than solitary confinement is a low bar for ordinary life.
  - id: more-views
    side: against
    answer_only: true
    label: meeting other views
    claim: Social media exposes people to more viewpoints than they would otherwise meet.
    paraphrases:
      - Echo chambers are a myth.
      - I follow people from all over the world.
      - Your village and your newspaper were the real bubble.
    rebuttals:
      - text: We do see the other side, at its stupidest and most insulting, because that is what gets shared. That kind of exposure makes people more hostile than never meeting at all.
  - id: careers
    side: against
    answer_only: true
    label: careers made online
    claim: Social media has created a whole new field of work.
    paraphrases:
      - Millions earn a living as creators.
      - People get hired through LinkedIn.
      - Influencer marketing is a huge industry.
    rebuttals:
      - text: A tiny share of creators earn a living, and the rest work unpaid for the platform. Even the winners can lose everything overnight to a change in the algorithm.
  - id: data-bargain
    side: against
    answer_only: true
    label: a fair trade for data
    claim: Giving up some data is a fair price for a free service.
    paraphrases:
      - You agreed to the terms and conditions.
      - I don't mind relevant ads.
      - You can change your privacy settings any time.
    rebuttals:
      - text: Nobody can read those terms or bargain over them, and the firms track people who never signed up. A child cannot agree to a profile that will follow her for life.
