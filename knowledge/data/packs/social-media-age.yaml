format: 1
id: social-media-age
motion: We should ban social media for under-16s
topic_side: against
same: [We should ban social media for children, We should ban children under 16 from social media, We should set a minimum age of 16 for social media, We should raise the social media age limit to 16, Under-16s should not be allowed on social media, We should ban social media for kids under sixteen, We should ban social media for minors, We should ban social media accounts for young teenagers, We support a social media ban for under-16s, We oppose letting children use social media]
opposite: [We should allow under-16s to use social media, Children should be allowed to use social media, We oppose a social media ban for under-16s, Banning social media for under-16s does more harm than good]
author: model-written
points:
  - id: comparison
    side: for
    label: teenage mental health
    claim: Social media damages children's self-esteem at the age when it is most fragile.
    principle: mental-wellbeing/first
    paraphrases:
      - Instagram makes teenagers anxious and depressed.
      - Kids compare themselves with filtered, perfect bodies.
      - Young people end up measuring their worth in likes.
      - These apps are driving a youth mental health crisis.
    paths:
      - chain: childhood social media use | + fuels | constant comparison | - erodes | self-esteem
        because: every photo is scored in public against edited strangers
        starts: topic
        ends: good
    impact: At thirteen you are still deciding whether you are worth anything. A child who learns to hate her face then may carry it for decades.
    rebuttals:
      - kind: deny
        text: Unhappy children spend more time online, which does not show that it made them unhappy. Take the app away and the trouble at home or at school is still there.
      - kind: shrink
        text: Most children use social media to joke with friends, and their self-esteem is fine. Hide the like counts and the beauty filters, and leave them the rest.
    defence: Wherever a child's doubts begin, a feed finds them and supplies more. Many teenagers say themselves that it makes them feel worse, and that they cannot stop.
    question: What does a thirteen-year-old gain from having her appearance scored in public?
  - id: addiction
    side: for
    label: addictive feeds
    claim: Children cannot be expected to resist feeds that are designed to be addictive.
    principle: adolescent-rights/first
    paraphrases:
      - Developing brains are no match for the algorithm.
      - Kids scroll all night instead of sleeping or doing homework.
      - TikTok is wrecking young people's attention spans.
      - We have age limits for gambling and alcohol, and this hooks them the same way.
    paths:
      - chain: childhood social media use | - cuts into | sleep | + supports | learning
        because: an endless feed never offers a moment to stop
        starts: topic
        ends: good
    impact: Those hours come out of sleep, reading and playing outside. A company sells them to advertisers, and the child never gets them back.
    rebuttals:
      - kind: shrink
        text: If the design is addictive, outlaw endless feeds and night-time alerts on young accounts. Children can then talk to their friends without the hooks.
      - kind: deny
        text: Games and video streaming use the same addictive tricks. Close one feed and a child spends the same hours on the same phone.
    defence: A firm that lives on attention will replace each trick that you outlaw. And nothing pulls at a child like the fear that friends are talking without her.
    question: If adults cannot put these apps down, why expect it of a twelve-year-old?
  - id: predators
    side: for
    label: strangers and grooming
    claim: Social media gives adult predators direct access to children.
    principle: the-vulnerable/first
    paraphrases:
      - Groomers pose as teenagers and slide into kids' messages.
      - Young users get blackmailed over private photos.
      - Any stranger can contact your child in their bedroom.
      - Minors share personal details without seeing the danger.
    paths:
      - chain: childhood social media use | + enables | online grooming | + leads to | child abuse
        because: any adult can find a profile and send a private message
        starts: topic
        ends: bad
    impact: An abuser once had to get past a parent. Now he can try hundreds of children in an evening, and needs only one to reply.
    rebuttals:
      - kind: turn
        text: Children who sneak past a ban will be registered as adults, with no shield against strangers. A predator can then use their rule-breaking to keep them quiet.
      - kind: shrink
        text: Predators also work through games and chat services, and most abusers already know the child. Blocking messages from strangers does more than closing accounts.
    defence: Social media is where a stranger can browse children by face, school and mood. Take away that catalogue and finding a victim gets much harder.
    question: Where else would you let unknown adults talk privately to a child at midnight?
  - id: cyberbullying
    side: for
    label: bullying that follows home
    claim: Social media lets bullies reach a child at every hour of the day.
    paraphrases:
      - Cyberbullying doesn't stop at the school gate.
      - One humiliating picture goes round the whole year in minutes.
      - Kids are crueller behind anonymous accounts.
      - Victims of online pile-ons have nowhere to escape.
    paths:
      - chain: childhood social media use | + amplifies | bullying | - damages | mental health
        because: a cruel post gathers an audience and stays up all night
        starts: topic
        ends: good
    impact: Home used to be where a bullied child could recover. Now she lies in bed watching the comments arrive.
    rebuttals:
      - kind: deny
        text: The bullies are classmates, and they will still have phones. The same cruelty moves to texts and private chats, where no moderator can remove it.
      - kind: turn
        text: For a child who is bullied at school, friends on social media may be the only kind voices of the day. A ban takes those and leaves the bullies.
    defence: A nasty text is seen by a few. A platform adds a crowd, a disguise and a score for the cruellest joke, and that is what makes it unbearable.
    question: When does a bullied child with an account get a break from it?
  - id: harmful-content
    side: for
    label: what algorithms recommend
    claim: Algorithms push self-harm and extreme content at children who never asked for it.
    principle: medias-impact/second
    paraphrases:
      - Kids are shown porn, violence and suicide posts.
      - Feeds drag teenagers down rabbit holes of hate and misinformation.
      - Children copy dangerous viral challenges.
      - Look at one diet video and you get flooded with eating disorder clips.
    paths:
      - chain: childhood social media use | + increases | exposure to self-harm | - endangers | vulnerable children
        because: a feed serves more of whatever a sad user lingers on
        starts: topic
        ends: good
    impact: The child who is already low gets the darkest feed, and her parents have no idea what she is being shown.
    example: A coroner in England found that online content contributed to the death of fourteen-year-old Molly Russell.
    rebuttals:
      - kind: shrink
        text: That is a case for switching off recommendations on children's accounts. Seeing what their own friends post does not carry the same danger.
      - kind: turn
        text: Extreme content can be watched without logging in. A child with no account sees it with no age filter at all.
    defence: Platforms have promised to clean up children's feeds for years, and too much is posted for anyone to check. Without an account, they have far less to target a child with.
    question: How many self-harm videos is it acceptable for a company to recommend to a child?
  - id: peer-pressure
    side: for
    label: backing up parents
    claim: Parents cannot keep a child off social media while every classmate is on it.
    principle: big-government/first
    paraphrases:
      - A law would let families say no without making their kid an outcast.
      - Children only join because they fear missing out.
      - Mums and dads can't fight big tech alone.
      - If nobody in the class has it, nobody is left out.
    paths:
      - chain: a minimum age | - eases | peer pressure | - undermines | parental authority
        because: a whole year group leaves the apps at the same time
        starts: motion
        ends: good
    impact: Today a parent must choose between a child who is exposed and a child who is left out. Many give in to something that hardly any of them want.
    rebuttals:
      - kind: deny
        text: The popular classmates will be the first to get round a ban. The pressure to join stays, and only the obedient child is left out.
      - kind: shrink
        text: Parents in a class can agree to wait together, and schools can help them. That does not require overruling every family in the country.
    defence: Private pacts collapse when the first few families give in. A law need only remove enough children that the party is no longer planned there.
    question: What should a parent say when her child really is the only one without an account?
  - id: evasion
    side: against
    label: getting round age checks
    claim: Teenagers will get round a ban and end up in less safe places online.
    principle: enforceability/second
    paraphrases:
      - Kids will just use a VPN or lie about their birthday.
      - The age limit is thirteen already and nobody obeys it.
      - It drives children to unmoderated corners of the internet.
      - They'll use it in secret and won't tell an adult when things go wrong.
    paths:
      - chain: a minimum age | + encourages | secret accounts | - undermine | child safety
        because: a borrowed login is easier than giving up your friends
        starts: motion
        ends: good
    impact: A child who is threatened on an account that she should not have must confess before she can ask for help. Many will stay silent.
    rebuttals:
      - kind: shrink
        text: Some teenagers get round the drinking age too, and it still delays most of them. An obscure site has little pull when your friends are not on it.
      - kind: deny
        text: Age limits are easy to dodge today because platforms lose nothing by looking away. Fine the company, and it will use what it already knows about its users' ages.
    defence: Alcohol has to be bought again for every drink. An age check has to be beaten once, and the method is round the school by lunchtime.
    question: Whom does a child tell when something goes wrong on an account that she is not meant to have?
  - id: lifeline
    side: against
    label: isolated teenagers
    claim: A ban cuts isolated teenagers off from friends and support.
    principle: virtual-life/first
    paraphrases:
      - Social media is a lifeline for LGBT and disabled kids.
      - It's how young people keep in touch with their mates.
      - Children in remote places find their community online.
      - Some teens can only talk about their problems on these platforms.
    paths:
      - chain: a minimum age | - cuts off | peer support | - relieves | loneliness
        because: some teenagers know nobody like themselves within travelling distance
        starts: motion
        ends: bad
    impact: A popular child will manage. The loss falls on the one who is housebound, or who is gay and dare not say so at home.
    rebuttals:
      - kind: shrink
        text: Teenagers can still ring, text and use helplines or supervised forums. What they lose is a public feed full of strangers.
      - kind: turn
        text: Isolated teenagers are exactly the ones that groomers and harmful groups look for. The lonelier the child, the more dangerous that kind of support is.
    defence: You can only text someone that you have already found. Social media is how a child who feels like the only one learns that there are others.
    question: Where does a housebound fifteen-year-old in a small village find people like herself?
  - id: privacy
    side: against
    label: age checks for everyone
    claim: Enforcing an age limit makes every user hand over proof of who they are.
    principle: right-to-privacy/first
    paraphrases:
      - Adults would have to upload ID or scan their faces too.
      - Age verification means the end of online anonymity.
      - Those databases of passports will get hacked.
      - It gives tech firms and the state even more personal data.
    paths:
      - chain: a minimum age | + requires | mass age checks | - erode | privacy
        because: a platform cannot find the children without testing everyone
        starts: motion
        ends: good
    impact: Whistleblowers and people hiding from a violent partner depend on accounts that cannot be traced to them. One leak of documents ends that.
    rebuttals:
      - kind: deny
        text: Proving your age need not reveal your name. A bank or a phone can confirm that you are old enough and pass on nothing else.
      - kind: outweigh
        text: Adults show proof of age to buy a drink or place a bet. A moment's check is a small price for keeping platforms from tracking children for years.
    defence: A barman glances at a card and forgets it. Online, somebody must hold the face or the document, and checks near the age limit cannot work on guesswork.
    question: Why trust these companies with our passports when you do not trust them with our children?
  - id: parents
    side: against
    label: each family's decision
    claim: Parents should decide when their own child is ready for social media.
    principle: parental-rights/first
    paraphrases:
      - It's not the government's job to raise our kids.
      - Families can already use parental controls and time limits.
      - Children mature at different rates, so one age doesn't fit all.
      - A blanket ban is nanny state overreach.
    impact: A mother who supervises her sensible fifteen-year-old's art account knows that child. A law that overrules her knows only a date of birth.
    rebuttals:
      - kind: deny
        text: Parents hardly decide now. They cannot see what the feed serves, and saying no means cutting their child off from the whole class.
      - kind: outweigh
        text: We do not let parents decide that a child is ready to drive or gamble. Children whose parents are not watching need protecting too.
    defence: Chatting with cousins is not like driving a car, because the risk depends on the child and the use. Give parents real controls and a required say, and let them judge.
    question: Why does a minister know better than her parents whether a fifteen-year-old is ready?
  - id: cliff-edge
    side: against
    label: learning to cope online
    claim: A ban leaves teenagers unprepared when they join social media at sixteen.
    paraphrases:
      - We should teach digital literacy instead of prohibiting apps.
      - Kids need to learn to use it safely while adults can guide them.
      - It only postpones the problem until their birthday.
      - You don't learn to spot scams and fakes by being kept away.
    paths:
      - chain: a minimum age | - prevents | supervised practice | + builds | digital literacy
        because: parents cannot guide a child through an account that is forbidden
        starts: motion
        ends: good
    impact: They would get everything at once, with exams looming, at the age when they are least willing to let a parent look.
    rebuttals:
      - kind: deny
        text: These apps take minutes to learn. What protects a user is maturity, and that comes from growing up, with no need for years of scrolling.
      - kind: shrink
        text: Schools can teach about scams and fakes before anyone has an account. Children still use the rest of the internet, so they will not arrive as novices.
    defence: Adults who came late to social media fall for its tricks all the time. Judgement online comes from small mistakes made while someone is there to help.
    question: What happens on a sixteenth birthday that makes an untrained user safe?
  - id: voice
    side: against
    label: young people's voice
    claim: Teenagers have a right to speak and find information where public life happens.
    principle: adolescent-rights/second
    paraphrases:
      - A ban violates young people's freedom of expression.
      - Kids get their news and learn things on these platforms.
      - Young activists and artists would be silenced.
      - We should regulate the companies instead of shutting children out.
    impact: People under sixteen have no vote and no newspaper column. Take this away, and adults will discuss their schools and their future without hearing from them.
    example: Greta Thunberg was fifteen when her school strike spread through social media.
    rebuttals:
      - kind: shrink
        text: Teenagers can still read the news, write, petition and march. Waiting for an account on a few commercial apps does not take away their voice.
      - kind: outweigh
        text: Very few children build a public following, and those who do are showered with abuse. Their platform is not worth exposing every other child.
    defence: Petitions and marches are themselves organised on social media. A right to speak means little if it applies only where nobody is listening.
    question: How does a fifteen-year-old reach the public about something wrong at her school?
