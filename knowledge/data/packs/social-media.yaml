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
    impact: A few firms know who is lonely, pregnant or in debt, and rent out the chance to reach them at that moment.
    example: Cambridge Analytica obtained data on millions of Facebook users without their consent.
    rebuttals:
      - kind: outweigh
        text: Data for adverts is what makes these services free to people who could never pay. Most users think a targeted shoe advert a fair price.
      - kind: shrink
        text: Tracking is common to search engines, shops and banks as well. Privacy law can curb it without losing the networks.
    defence: It is no fair trade when you cannot see what was taken, and refusing means losing touch with everyone you know.
    question: Would you let a stranger read everything that those companies know about you?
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
    impact: Talent from a small town, or in a small language, gets heard without knowing anyone in the business.
    example: Justin Bieber was discovered through videos posted on YouTube.
    rebuttals:
      - kind: deny
        text: The gatekeeper has only been replaced by an algorithm. It rewards whoever copies the trend and posts every day.
      - kind: shrink
        text: For each artist discovered, a multitude work unpaid to fill a company's feed. The platform keeps most of the reward.
    defence: An algorithm will at least try out a newcomer's work on real people. A record label would never have opened the envelope.
    question: Who would have given those artists a hearing when a few editors chose everything?
