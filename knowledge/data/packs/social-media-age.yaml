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
      - chain: childhood social media use | + spreads | impossible body ideals | + feed | eating disorders
        because: filters make altered faces and figures look normal
        starts: topic
        ends: bad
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
      - chain: childhood social media use | + builds | compulsive habits | - weaken | self-control
        because: unpredictable likes reward checking the phone again and again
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
      - chain: childhood social media use | + reveals | daily routines | + help | stalkers
        because: photographs and location tags show where a child goes after school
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
      - chain: childhood social media use | + sharpens | the pain of exclusion | + feeds | depression
        because: a child sees photographs of every party that she missed
        starts: topic
        ends: bad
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
      - chain: childhood social media use | + spreads | posts about self-harm | - endanger | vulnerable children
        because: a feed serves more of whatever a sad user lingers on
        starts: topic
        ends: good
      - chain: childhood social media use | + spreads | dangerous dares | + cause | serious injuries
        because: the most reckless stunts win the most views
        starts: topic
        ends: bad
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
      - chain: a minimum age | - reduces | rows over phones | - strain | family life
        because: parents can point to a rule that applies to everyone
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
  - id: attention
    side: for
    label: attention spans
    claim: Social media wrecks children's ability to concentrate.
    principle: mental-wellbeing/first
    paraphrases:
      - TikTok is destroying attention spans.
      - Kids can't read a book or finish homework any more.
      - Constant notifications are dragging grades down.
    paths:
      - chain: childhood social media use | - weakens | concentration | + underpins | success at school
        because: a new clip arrives the moment that anything gets dull
        starts: topic
        ends: good
    impact: Everything worth learning is boring for a while. A child who never practises getting through that is shut out of all of it.
    rebuttals:
      - kind: deny
        text: Take away the apps and the same child turns to games and streaming. Distraction comes from the screen, and your ban leaves it in her hand.
      - kind: shrink
        text: Teenagers still concentrate for hours on things that interest them. Keep phones out of lessons and bedrooms, and the problem is largely solved.
    defence: A film ends and a game can be paused. Only social media interrupts all evening with news of what your friends are saying about you.
    question: How is a page of algebra meant to compete with a feed built by thousands of engineers?
  - id: real-childhood
    side: for
    label: time for real life
    claim: Social media crowds out the play and friendship that children need.
    paraphrases:
      - Kids should be outside instead of scrolling.
      - They're losing face-to-face social skills.
      - Give them their childhood back.
    paths:
      - chain: childhood social media use | - displaces | time spent together | + builds | social skills
        because: hours of scrolling are spent alone in a bedroom
        starts: topic
        ends: good
    impact: Children learn to read a face and mend a quarrel by doing it. Those years do not come round again.
    rebuttals:
      - kind: deny
        text: Children were kept indoors by traffic, anxious parents and closed youth clubs. A ban reopens none of those, and removes the meeting place that was left.
      - kind: turn
        text: Teenagers use these apps to arrange the football and the trip into town. The ones who are most sociable online are often the most sociable off it.
    defence: Most of that time goes on watching strangers, and a text can arrange the football. Bored children go looking for each other, and the feed makes sure that they are never bored.
    question: What did children do with those hours before, and was it really worse?
  - id: data
    side: for
    label: profiling children
    claim: Platforms harvest and sell access to children who cannot meaningfully consent.
    principle: adolescent-rights/first
    paraphrases:
      - Big tech is making money off kids' data.
      - A thirteen-year-old can't understand the terms and conditions.
      - Advertisers target children's insecurities.
    paths:
      - chain: childhood social media use | + enables | targeted advertising | - exploits | insecure teenagers
        because: every pause and tap tells a company what a child worries about
        starts: topic
        ends: good
    impact: We would not let a salesman follow a child around all day taking notes. The app does it, and keeps the notes.
    rebuttals:
      - kind: deny
        text: The answer to profiling children is to forbid the profiling. That protects them in games and shopping apps too, which your ban ignores.
      - kind: turn
        text: A child who lies about her age is tracked as an adult. The ban takes away the limits that now apply to her data.
    defence: Those rules exist, and the giants pay the fines and carry on. The profile is what drives the feed, so they will never willingly give it up.
    question: If a child cannot sign a contract for a phone, how can she sign away her private life?
  - id: sexting
    side: for
    label: pressure to share images
    claim: Social media pushes children into sharing things that they can never take back.
    principle: the-vulnerable/first
    paraphrases:
      - Girls get pressured for nudes on Snapchat.
      - Sextortion gangs target teenage boys.
      - One stupid post at thirteen follows you for life.
    paths:
      - chain: childhood social media use | + encourages | reckless sharing | + leads to | blackmail
        because: a picture that seems to vanish can be saved by anyone
        starts: topic
        ends: bad
    impact: A moment's bad judgement used to be forgotten by Monday. Now it can reach the whole school, and some children have not survived that.
    rebuttals:
      - kind: deny
        text: Intimate pictures travel by private message, and messaging apps stay open under these bans. The pressure will simply arrive there.
      - kind: turn
        text: A child who is being blackmailed needs to tell an adult at once. She is less likely to if it means confessing to a forbidden account.
    defence: A blackmailer finds the child through a public profile, and threatens her with its list of followers. A phone number known to a few friends gives him neither.
    question: Why give a thirteen-year-old a way to make a permanent mistake in front of everyone she knows?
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
      - chain: a minimum age | + boosts | unmoderated sites | + spread | extreme content
        because: only the big platforms will bother to check ages
        starts: motion
        ends: bad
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
      - chain: a minimum age | + deepens | disabled teenagers' isolation | - harms | mental health
        because: a child who is often housebound meets her friends online
        starts: motion
        ends: good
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
      - chain: a minimum age | + creates | stores of identity documents | + attract | hackers
        because: users must upload a passport or a face scan to get in
        starts: motion
        ends: bad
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
    paths:
      - chain: a minimum age | - overrides | parents' judgement | + protects | children's interests
        because: one birthday is imposed on mature and immature children alike
        starts: motion
        ends: good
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
      - chain: a minimum age | + creates | a sudden binge | - disrupts | exam preparation
        because: every forbidden app arrives at once in a crucial school year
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
    paths:
      - chain: a minimum age | - silences | young campaigners | + strengthen | democracy
        because: people too young to vote have few other ways to be heard
        starts: motion
        ends: good
    impact: People under sixteen have no vote and no newspaper column. Take this away, and adults will discuss their schools and their future without hearing from them.
    example: Greta Thunberg was fifteen when her school strike spread through social media.
    rebuttals:
      - kind: shrink
        text: Teenagers can still read the news, write, petition and march. Waiting for an account on a few commercial apps does not take away their voice.
      - kind: outweigh
        text: Very few children build a public following, and those who do are showered with abuse. Their platform is not worth exposing every other child.
    defence: Petitions and marches are themselves organised on social media. A right to speak means little if it applies only where nobody is listening.
    question: How does a fifteen-year-old reach the public about something wrong at her school?
  - id: off-the-hook
    side: against
    label: letting platforms off
    claim: A ban lets platforms off the duty to make their products safe.
    paraphrases:
      - Fix the algorithm instead of banning kids.
      - Companies will scrap teen protections and say no children are here.
      - It punishes children for what big tech did.
    paths:
      - chain: a minimum age | - removes | pressure for safe design | + protects | young users
        because: firms can claim that no children use their apps
        starts: motion
        ends: good
    impact: The feed stays just as harmful for the child who sneaks on and for everyone over sixteen. Politicians will call the job done.
    rebuttals:
      - kind: deny
        text: An age limit and safety rules can stand together, as they do for cars and alcohol. The firms face fines for every child whom they fail to keep out.
      - kind: outweigh
        text: Platforms have promised safer design for more than a decade, while their income depends on keeping children hooked. We cannot spend another generation waiting.
    defence: A company cannot offer a safe mode for fourteen-year-olds without admitting that it has them. Your law makes not knowing its best defence.
    question: Who builds protections for children who officially are not there?
  - id: creativity
    side: against
    label: learning and creating
    claim: A ban would cut teenagers off from ways to learn and create.
    principle: virtual-life/first
    paraphrases:
      - I learned maths and guitar from YouTube.
      - Young artists and musicians build an audience online.
      - Kids use it for revision and even start businesses.
    paths:
      - chain: a minimum age | - cuts off | creative communities | + develop | young talent
        because: a beginner can no longer post work and get advice
        starts: motion
        ends: good
    impact: A rich child has tutors and a music teacher. For the rest, this is where the lessons and the encouragement are free.
    rebuttals:
      - kind: shrink
        text: A child can watch a tutorial without an account, and learning sites stay open. What she loses is the endless feed that interrupts it.
      - kind: outweigh
        text: For each teenager who is composing, a great many are scrolling. Talent can wait until sixteen for an audience, and may grow better without one.
    defence: Watching is half of it. People improve by showing their work to others who care, and in a small town those people are online.
    question: Where does a fourteen-year-old animator find other animators once you have closed her account?
  - id: weak-evidence
    side: against
    label: the wrong culprit
    claim: Social media has not been shown to cause the crisis in teenage mental health.
    paraphrases:
      - Correlation isn't causation.
      - Unhappy kids go online more, not the other way round.
      - It's a moral panic like comics and video games.
    paths:
      - chain: a minimum age | - delays | investment in care | + improves | children's mental health
        because: politicians can claim a cure without paying for any counsellors
        starts: motion
        ends: good
    impact: Children are anxious about exams, money and trouble at home. If we blame the wrong thing, they lose their friends online and get no help.
    rebuttals:
      - kind: outweigh
        text: We make a medicine prove that it is safe before children take it. With so many warning signs, the wait for perfect proof should not be at their expense.
      - kind: deny
        text: Teenage distress rose in many countries just as these apps arrived, and the companies' own researchers warned of harm. Exams and family trouble were there long before.
    defence: Many things changed in those years, including how readily we diagnose. The link for most children is small, and a ban on all of them has risks that you have not tested either.
    question: If the ban comes and teenagers are no happier, will you repeal it?
  - id: silence
    side: against
    label: afraid to ask for help
    claim: Children will hide online trouble from adults once their accounts are forbidden.
    principle: enforceability/second
    paraphrases:
      - They won't tell their parents if they're not meant to be on there.
      - A groomer can use the secret against them.
      - Victims will be scared of getting into trouble.
    paths:
      - chain: a minimum age | - discourages | telling a parent | - stops | online abuse
        because: asking for help means admitting to a forbidden account
        starts: motion
        ends: bad
    impact: Telling an adult early is the best protection that a child has. An abuser's favourite line is that she will be the one in trouble.
    rebuttals:
      - kind: deny
        text: The penalty falls on the company, and the child commits no offence. Children already keep quiet for fear of losing the phone.
      - kind: outweigh
        text: Far fewer children will be there to be approached in the first place. Preventing the contact is better than hoping to hear about it afterwards.
    defence: She does not fear a court. She fears losing the account, and under your law a report to anyone guarantees that.
    question: Why would a child report a threatening message if doing so gets her account closed?
  - id: like-alcohol
    side: for
    answer_only: true
    label: other age limits
    claim: We set age limits for alcohol and driving, and social media is no different.
    paraphrases:
      - We don't let kids smoke or gamble.
      - It's digital tobacco.
      - Some teens get hold of beer but we still keep the law.
    rebuttals:
      - text: A cigarette does a child no good in any amount. Social media is also where she talks, learns and reads the news, so it is more like a road, which we make safer and teach her to cross.
  - id: australia
    side: for
    answer_only: true
    label: Australia's ban
    claim: Australia has shown that an age limit can be brought in.
    paraphrases:
      - The Australians passed a ban for under-sixteens.
      - France and Denmark are heading the same way.
      - Governments all over the world are following.
    rebuttals:
      - text: Passing a law is different from making children safer. Australian teenagers were swapping ways round it from the first day, and other countries should see results before they copy it.
  - id: fine-platforms
    side: for
    answer_only: true
    label: fines for platforms
    claim: The duty would fall on the platforms, and no child would be punished.
    paraphrases:
      - Fine the companies billions if they let kids on.
      - We're not arresting teenagers or parents.
      - Tech firms already know how old their users are.
    rebuttals:
      - text: A firm facing huge fines will demand proof from every adult and lock out anyone who looks young. The child is still the one who loses her account and her friends.
  - id: private-checks
    side: for
    answer_only: true
    label: private age checks
    claim: Age can be checked without giving platforms anyone's identity.
    paraphrases:
      - Use face estimation and delete the picture.
      - A third party just sends a yes or no token.
      - Banks and gambling sites verify age already.
    rebuttals:
      - text: A camera cannot reliably tell fifteen from sixteen, so the doubtful cases end up sending documents. Someone has to handle those, and such records have been leaked before.
  - id: most-comply
    side: for
    answer_only: true
    label: a rule that most will keep
    claim: A ban will help even if some teenagers get round it.
    paraphrases:
      - No law is perfectly enforced.
      - Once most of their friends are off it there's no point sneaking on.
      - It changes the norm for younger kids.
    rebuttals:
      - text: There is a limit of thirteen already, and younger children ignore it in droves. Those who get round yours will be the risk-takers and the unsupervised, who most needed the protections.
  - id: still-text
    side: for
    answer_only: true
    label: other ways to keep in touch
    claim: Children can keep in touch without social media.
    paraphrases:
      - They can still call and text their friends.
      - Messaging apps and helplines would be exempt.
      - We all grew up fine without Instagram.
    rebuttals:
      - text: A text reaches only the friends that you already have, which is no help to a child who has none nearby. If group chats stay open, so do the bullying and the late nights.
  - id: brains
    side: for
    answer_only: true
    label: developing brains
    claim: Children's brains are not ready for social media.
    paraphrases:
      - The prefrontal cortex is still developing.
      - Young teens have no impulse control against dopamine hits.
      - By sixteen they're mature enough to cope.
    rebuttals:
      - text: The brain goes on maturing into the twenties, and nothing special happens at sixteen. Judgement grows through guided practice, which is what a ban removes.
  - id: haidt
    side: for
    answer_only: true
    label: the rise in teenage anxiety
    claim: Teenage depression rose sharply when social media arrived.
    paraphrases:
      - Read The Anxious Generation.
      - Self-harm among girls shot up after smartphones.
      - The Surgeon General has issued a warning.
    rebuttals:
      - text: Two lines rising together do not show a cause, and the pattern differs between countries with the same apps. Many researchers in the field find only a small link, which runs both ways.
  - id: firms-knew
    side: for
    answer_only: true
    label: what the companies knew
    claim: The companies know that they harm children and will not change.
    paraphrases:
      - Frances Haugen leaked Instagram's own research.
      - Self-regulation has failed for years.
      - Silicon Valley bosses keep their own kids off it.
    rebuttals:
      - text: Then compel them to change the product, by law. When a carmaker hides a fault we order a recall, and we do not just ban the young passengers.
  - id: controls-fail
    side: for
    answer_only: true
    label: the limits of parental controls
    claim: Parental controls are no match for these apps.
    paraphrases:
      - Kids know more about phones than their parents do.
      - Working parents can't monitor them all day.
      - Not every child has a parent who's paying attention.
    rebuttals:
      - text: A child who can outwit the parent in the next room can outwit an age check. Make the safe settings the default, and they protect even the child whose parents never look.
  - id: teach-first
    side: for
    answer_only: true
    label: lessons before accounts
    claim: Children can be taught about social media before they are allowed on it.
    paraphrases:
      - We'd teach digital literacy in school first.
      - You learn the highway code before you drive.
      - Education alone can't beat an addictive algorithm.
    rebuttals:
      - text: A learner driver practises on real roads with an adult beside her. Your plan gives her the theory and then the motorway, at the age when she has stopped listening to her parents.
  - id: wish-it-gone
    side: for
    answer_only: true
    label: what families want
    claim: Parents and many teenagers themselves want a ban.
    paraphrases:
      - Most parents support it in the polls.
      - Lots of young people wish TikTok had never been invented.
      - Kids say they'd be relieved if everyone had to quit.
    rebuttals:
      - text: People want relief from the worst features, and a ban is the only thing that they have been offered. Families who wish to quit together can do so, without deciding for those who depend on it.
  - id: vpn
    side: against
    answer_only: true
    label: fake birthdays and VPNs
    claim: Teenagers will simply lie about their age.
    paraphrases:
      - They'll use a VPN.
      - The limit is thirteen now and nobody obeys it.
      - Kids will borrow an older sibling's ID.
    rebuttals:
      - text: Today's limit is a box to tick, and no firm is made to check it. Some will dodge a real check, but an app loses its pull once most of the class is no longer on it.
  - id: educate
    side: against
    answer_only: true
    label: teaching safe use
    claim: We should teach children to use social media safely instead.
    paraphrases:
      - Digital literacy is the answer.
      - Education works better than prohibition.
      - We teach kids to swim, we don't ban the sea.
    rebuttals:
      - text: Schools have taught online safety for years, and children can recite it while they scroll past midnight. Knowing how a slot machine works does not make it safe for a twelve-year-old.
  - id: controls
    side: against
    answer_only: true
    label: parental controls
    claim: Parental controls and time limits can do the job without a ban.
    paraphrases:
      - Just set screen time on the phone.
      - Instagram has teen accounts now.
      - Let under-sixteens on with a parent's consent.
    rebuttals:
      - text: Those tools have been around for years, and they protect only children whose parents have the time and skill. Any parent who uses them is still told that everyone else is allowed.
  - id: regulate-design
    side: against
    answer_only: true
    label: safer design instead
    claim: We should regulate harmful features instead of banning children.
    paraphrases:
      - Outlaw infinite scroll and autoplay.
      - Make platforms moderate properly.
      - Require a child-safe version with no algorithm.
    rebuttals:
      - text: Ban one feature and the firm invents another, since its income depends on the hours. An age limit is a rule that can be checked, and it can stand until a safe version really exists.
  - id: panic
    side: against
    answer_only: true
    label: earlier moral panics
    claim: Every generation panics about young people's new media.
    paraphrases:
      - They said the same about television and rock music.
      - Video games were supposed to rot our brains.
      - Adults just fear what they don't understand.
    rebuttals:
      - text: A television did not study each child, score her looks or let strangers write to her at night. This time the warnings come from the firms' own staff and from young people themselves.
  - id: what-counts
    side: against
    answer_only: true
    label: what counts as social media
    claim: No ban can sensibly define social media.
    paraphrases:
      - Is YouTube included, or WhatsApp?
      - Kids will just move to Roblox and Discord.
      - Every app has a chat function now.
    rebuttals:
      - text: The law can name the features, such as public profiles and personalised feeds, and a regulator can update the list. Hard cases at the edge are no reason to leave TikTok alone.
  - id: forbidden-fruit
    side: against
    answer_only: true
    label: forbidden fruit
    claim: Banning social media will only make it more attractive to teenagers.
    paraphrases:
      - Tell a kid no and they want it more.
      - It becomes cool and rebellious.
      - Prohibition always backfires.
    rebuttals:
      - text: It could hardly be more attractive than it is now, when nearly every child is on it. Raising the age for cigarettes led to fewer young smokers, whatever it did for their glamour.
  - id: lgbt
    side: against
    answer_only: true
    label: gay and isolated teenagers
    claim: Gay teenagers in hostile homes depend on social media for support.
    paraphrases:
      - For LGBT kids it can be a lifesaver.
      - It's where neurodivergent teens find people like them.
      - Abused children use it to reach help.
    rebuttals:
      - text: Those same children are the most bullied and preyed upon there. Helplines and moderated youth forums stay open, and are run by people who want them well instead of wanting them scrolling.
  - id: nanny-state
    side: against
    answer_only: true
    label: government overreach
    claim: The government has no business deciding which apps children use.
    paraphrases:
      - It's the nanny state.
      - This is the kind of thing China does.
      - First children, then digital ID and censorship for everyone.
    rebuttals:
      - text: The state already keeps children out of casinos and pubs, and adults are no less free for it. One family is no match for the richest companies on earth, and many are asking for help.
  - id: arbitrary-age
    side: against
    answer_only: true
    label: the choice of sixteen
    claim: Sixteen is an arbitrary line.
    paraphrases:
      - Some fourteen-year-olds are more mature than adults.
      - Nothing magic happens on your birthday.
      - Grown-ups get addicted too so why single out teens?
    rebuttals:
      - text: Every age limit is a line across a gradual change, and we still have one for driving. Sixteen gets children through puberty, when the opinion of others cuts deepest.
  - id: most-fine
    side: against
    answer_only: true
    label: the majority who are fine
    claim: Most teenagers use social media without coming to harm.
    paraphrases:
      - Why punish everyone for a few?
      - I've had it since I was twelve and I'm fine.
      - It's mostly just memes and chatting with mates.
    rebuttals:
      - text: Most children would survive without a seat belt too. We cannot tell in advance who will be badly hurt, and the rest lose only a few years of an app.
  - id: news
    side: against
    answer_only: true
    label: news and activism
    claim: Teenagers rely on social media for news and activism.
    paraphrases:
      - Greta Thunberg started at fifteen.
      - Young people don't read newspapers.
      - How can they vote at sixteen or eighteen if they've been kept uninformed?
    rebuttals:
      - text: Every news site stays open, and so does every campaign group. A feed that mixes reporting with rumour and picks whatever enrages is a poor first lesson in citizenship.
