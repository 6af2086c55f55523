format: 1
id: representation
name: Visibility and stereotype
first:
  text: A group that is seen and heard can claim its place, while one that stays invisible is left for others to define.
  weighing:
    - An imperfect picture can be argued with and improved. An absence gives people nothing to build on.
    - The discomfort of being noticed fades as a group becomes familiar. The cost of being ignored never does.
  points:
    - id: empowerment
      stance: pro
      label: empowering the marginalised
      claim: It lets marginalised people speak and act for themselves.
      paraphrases:
        - This gives oppressed groups agency and a voice.
        - The people affected should lead their own struggle.
        - Disabled people should run disability charities.
        - Reclaiming a slur takes the power back from the abusers.
      paths:
        - chain: '[SUBJECT] | + builds | grassroots leadership | + secures | lasting change'
          because: people discover their own strength by using it
          ends: good
      impact: What is handed to people as a favour can be taken back. What they win themselves, they know how to defend.
      rebuttals:
        - kind: shrink
          text: The people empowered are usually the group's most comfortable members, who already had the time and confidence. The rest get a new set of spokespeople.
        - kind: turn
          text: Asking the marginalised to speak for themselves gives the work and the danger to those with least to spare. Everyone else is let off.
      defence: Even an imperfect voice from inside has to face the community afterwards. An outside champion never does.
      question: Who knows better what those people need than they do?
    - id: role-models
      stance: pro
      label: role models
      claim: It gives people role models who show what is possible.
      paraphrases:
        - You can't be what you can't see.
        - People need heroes to look up to and copy.
        - Seeing a woman astronaut makes girls choose science.
        - Celebrating whistleblowers inspires others to be brave.
      paths:
        - chain: '[SUBJECT] | + provides | role models | + raise | young people''s ambitions'
          because: a path looks open once somebody has been seen taking it
          ends: good
      impact: A child who has never seen it done rules it out long before anyone else gets the chance to.
      rebuttals:
        - kind: turn
          text: A shining role model becomes a stick to beat the rest with. If one person made it, everyone else is told they have no excuse.
        - kind: shrink
          text: Distant role models change very little. People follow the parents, teachers and friends whose lives they can actually see.
      defence: The children with no example close to home are exactly the ones who need one from further away.
      question: How does someone aim for a life that they have never seen anyone lead?
    - id: diverse-voices
      stance: pro
      label: diverse voices
      claim: It brings stories that the mainstream has ignored to a wide audience.
      paraphrases:
        - Representation in the media matters.
        - We get to hear from more than the same narrow group of creators.
        - Black Panther let black audiences see their own stories on screen.
        - Translating more novels brings us writers from outside the West.
      paths:
        - chain: '[SUBJECT] | + amplifies | overlooked voices | + broaden | public understanding'
          because: gatekeepers left alone keep choosing stories like their own
          ends: good
      impact: For many people, a screen or a page is the only place they will meet a life unlike theirs.
      rebuttals:
        - kind: shrink
          text: More diverse stories on the surface leave the same people deciding what gets made. Only the versions that they find comfortable get through.
        - kind: turn
          text: Creators brought in for their background get trapped by it. They are asked to tell one story, on behalf of millions.
      defence: The burden of speaking for everyone comes from being the only one. More voices are what lift it.
      question: Whose stories go untold if things are left as they were?
    - id: familiarity
      label: familiarity against prejudice
      claim: Prejudice fades when a group becomes a familiar part of everyday life.
      paraphrases:
        - Seeing people all the time normalises them.
        - It's hard to fear someone you feel you know.
        - Gay characters in sitcoms changed a generation's attitudes.
        - Fans who cheer a Muslim striker think differently about their Muslim neighbours.
      paths:
        - chain: '[SUBJECT] | + builds | everyday familiarity | - wears down | prejudice'
          because: people come to know those they had only heard rumours about
          ends: bad
        - chain: '[SUBJECT] | - prevents | everyday familiarity | - wears down | prejudice'
          because: people are left with rumours about those they never see
          ends: bad
      impact: The people whose minds change are also employers, jurors and parents. A little less fear in them makes a great many lives easier.
      rebuttals:
        - kind: deny
          text: People can adore a familiar face and keep their prejudice. They decide that this one is an exception, and treat the rest as before.
        - kind: turn
          text: Familiarity only helps if the picture is true. Show the same narrow type again and again, and people grow more confident in their prejudice.
      defence: One face can be called an exception, but the twentieth cannot. The cure for a narrow picture is to see more of people.
      question: How does anyone stop fearing a group that they never get to see?
    - id: counted
      label: being noticed by decision-makers
      claim: A group's needs get ignored until its members are seen where decisions are made.
      paraphrases:
        - If you're not at the table, nobody thinks of you.
        - Representatives raise issues that others would never notice.
        - Women in parliament put maternity care on the agenda.
        - Nobody planned a ramp until a wheelchair user joined the board.
      paths:
        - chain: '[SUBJECT] | + brings forward | overlooked voices | - correct | official blind spots'
          because: people who live with a problem get the chance to name it
          ends: bad
        - chain: '[SUBJECT] | - shuts out | overlooked voices | - correct | official blind spots'
          because: those in charge hear only from people like themselves
          ends: bad
      impact: Much harm is done with no malice at all. Services, rules and budgets simply get built around whoever was in the room.
      rebuttals:
        - kind: deny
          text: Being seen in high places is not the same as being served. Those who get there answer to whoever promoted them, and often share little with the rest of their group.
        - kind: shrink
          text: Those in charge usually know a group's needs perfectly well. What is missing is the will to pay, and a new face does not supply it.
      defence: It is much harder to wave a problem away when a colleague who lives with it is sitting opposite you. Even a cautious insider notices what the others miss.
      question: Who raises a problem when nobody in the room has ever had it?
second:
  text: Being looked at is not the same as being understood, and a group gains little from attention that others control.
  weighing:
    - The rewards of the spotlight go to a few. The whole group has to live with the picture that it leaves.
    - A blank can still be filled in truthfully. A false image has to be unlearned first, and that takes far longer.
  points:
    - id: stereotypes
      stance: con
      label: reinforcing stereotypes
      claim: It reinforces the very stereotypes that the group is trying to escape.
      paraphrases:
        - This treats the whole group as if they were all the same.
        - It is patronising and paints them as helpless victims.
        - Saying women are more caring leaders keeps them in the caring box.
        - Special schemes make people assume minority staff didn't earn the job.
      paths:
        - chain: '[SUBJECT] | + reinforces | stereotypes | + feed | everyday prejudice'
          because: onlookers take one image as the truth about a whole group
          ends: bad
      impact: Every member of the group then walks into a room already labelled, whether or not the label fits.
      rebuttals:
        - kind: deny
          text: Stereotypes were there long before this, and prejudiced people find proof in anything. Real contact and real success are what wear them down.
        - kind: turn
          text: Making a group steer clear of every stereotype lets bigots decide how it may live. That is just another cage.
      defence: I am thinking of the many who hold no firm view yet. They learn what a group is like from what they are shown.
      question: What does a stranger conclude about that group from seeing this?
    - id: burden
      label: standing for everyone
      claim: The visible few are forced to stand for their whole group.
      paraphrases:
        - One person's mistake gets blamed on everyone like them.
        - You become a spokesperson and never get to be an individual.
        - When the first woman chief executive fails, they say women can't lead.
        - Black novelists are only ever asked to write about race.
      paths:
        - chain: '[SUBJECT] | - eases | the burden of representing | - stifles | individual freedom'
          because: people get to be judged on their own work alone
          ends: good
        - chain: '[SUBJECT] | + adds to | the burden of representing | - stifles | individual freedom'
          because: audiences treat one person as a sample of millions
          ends: good
      impact: They must be flawless and on duty for life, in a job that they never applied for. When they slip, strangers pay for it.
      rebuttals:
        - kind: turn
          text: The burden of standing for a group comes from being one of very few. More visibility is the only thing that lifts it.
        - kind: outweigh
          text: Going first is a heavy load, and many carry it gladly. It is lighter than the load on a whole group that has nobody there at all.
      defence: The promised crowd is always just about to arrive. Meanwhile each pioneer is treated as a trial, and one failure is used to shut the door.
      question: Who else is expected to answer for millions of strangers every time that they go to work?
    - id: target
      label: becoming a target
      claim: Visibility without protection makes a group a target.
      paraphrases:
        - More attention brings more harassment and hate.
        - The spotlight turns people into a culture war.
        - Trans people faced a wave of hostile laws once they were in the headlines.
        - A foreign campaign for a religious minority gets its members raided at home.
      paths:
        - chain: '[SUBJECT] | - limits | hostile attention | + fuels | harassment'
          because: people keep control over when and where they are noticed
          ends: bad
        - chain: '[SUBJECT] | + draws | hostile attention | + fuels | harassment'
          because: enemies are watching the same spotlight as friends
          ends: bad
      impact: The famous faces can hire security. The anger that they stir up lands on someone who has to take the bus home.
      rebuttals:
        - kind: deny
          text: Visibility does not create the hatred. The group was being hurt before, only with no witnesses and nobody to take its side.
        - kind: outweigh
          text: A hostile reaction is a stage that nearly every accepted group has passed through. Staying hidden avoids it only at the price of hiding for ever.
      defence: Dislike that was idle becomes organised once politicians see votes in it. The people who live through that stage never agreed to be its price.
      question: Who protects the ordinary members of the group once everyone is looking at them?
    - id: palatable-few
      label: the acceptable face
      claim: The spotlight goes to those members of a group whom the mainstream finds comfortable.
      paraphrases:
        - Only the sanitised, respectable version gets shown.
        - Acceptance becomes conditional on being a model minority.
        - Television's gay men are nearly all rich, white and handsome.
        - Disabled people are celebrated only if they win medals.
      paths:
        - chain: '[SUBJECT] | - challenges | conditional acceptance | + produces | new outcasts'
          because: people no longer have to charm the majority to count
          ends: bad
        - chain: '[SUBJECT] | + encourages | conditional acceptance | + produces | new outcasts'
          because: gatekeepers pick the faces that will unsettle their audience least
          ends: bad
      impact: Everyone who is poorer, angrier or less polished is now measured against the approved version, and blamed for falling short.
      rebuttals:
        - kind: shrink
          text: The comfortable faces come first, but they do not come last. They prove that there is an audience, and the harder stories follow.
        - kind: outweigh
          text: A flattering picture of a group is incomplete, but it replaces a hateful one. Even those it leaves out are safer for the change.
      defence: The audience learns to like the group on condition that it asks for nothing. The harder stories break that bargain, so they keep being turned down.
      question: What does this do for the members of the group who will never be anyone's idea of inspiring?
    - id: others-profit
      label: who owns the image
      claim: A group loses control of its story when outsiders package and sell it.
      paraphrases:
        - Their identity gets commodified for somebody else's profit.
        - They are on display, but other people write the script.
        - Studios turn slavery into a spectacle for white audiences.
        - Fashion houses sell sacred patterns while the weavers get nothing.
      paths:
        - chain: '[SUBJECT] | + strengthens | a community''s own voice | + protects | cultural identity'
          because: the people being shown get a say in how they appear
          ends: good
        - chain: '[SUBJECT] | - drowns out | a community''s own voice | + protects | cultural identity'
          because: whoever pays for the picture decides what goes in it
          ends: good
      impact: The version that sells becomes the version that everybody knows. In time the group has to perform it in order to be recognised at all.
      rebuttals:
        - kind: turn
          text: When a group's story sells, its members gain bargaining power. Outsiders prove the market, and then the group's own creators get hired and funded.
        - kind: deny
          text: An outsider's version does not take a story away. The group can still tell its own, to a public that is now curious.
      defence: A small voice cannot correct a version with a fortune behind it. And those who get hired are hired to make more of what already sold.
      question: If the group dislikes the way that it is being shown, what can it do about it?
