format: 1
id: objectification
name: Objectification
first:
  text: A woman's body is her own. Respecting her means accepting what she decides to do with it, even when others would decide differently.
  weighing:
    - I am weighing the stated wishes of real women against a theory about what their choices mean.
    - A woman who dislikes it can refuse on my side. A woman who wants it is overruled on yours.
  points:
    - id: her-choice
      label: a woman's own decision
      claim: Women are entitled to decide how their own bodies are used and seen.
      paraphrases:
        - Her body, her choice.
        - It's patronising to tell grown women they're victims.
        - Pageant contestants enter because they want to.
        - If she wants to be a surrogate, that's her decision.
      paths:
        - chain: '[SUBJECT] | + respects | bodily autonomy | + underpins | women''s equality'
          because: each woman gets to set her own limits
          ends: good
        - chain: '[SUBJECT] | - overrides | bodily autonomy | + underpins | women''s equality'
          because: other people get to decide what is respectable for a woman
          ends: good
      impact: Women have long been told what to do with their bodies for their own good. A kinder reason does not make it a different order.
      rebuttals:
        - kind: deny
          text: A decision about your body is only as free as the alternatives. When rent or approval depends on saying yes, consent tells us very little.
        - kind: outweigh
          text: One woman's decision to be seen that way also shapes how other women are looked at. They never got to decide.
      defence: Everyone chooses under pressure of money and opinion. It is only when women choose about their bodies that we say the choice does not count.
      question: What would a woman have to say to convince you that she really chose it?
    - id: livelihood
      label: earning a living
      claim: Earning from her body or appearance can give a woman independence.
      paraphrases:
        - It's work like any other work.
        - It gives women money and opportunities they wouldn't otherwise have.
        - Dancers can make more in a night than in a week of waitressing.
        - Beauty contests pay for scholarships and launch careers.
      paths:
        - chain: '[SUBJECT] | + widens | women''s earning options | + bring | financial independence'
          because: women can be paid for something that others value
          ends: good
        - chain: '[SUBJECT] | - narrows | women''s earning options | + bring | financial independence'
          because: work that some women prefer becomes harder to get
          ends: good
      impact: Money of her own is what lets a woman study, feed her children or walk out of a bad home.
      rebuttals:
        - kind: shrink
          text: Most of the money made from women's bodies goes to agents and owners. The woman's share is small and ends early.
        - kind: turn
          text: If her body is the best-paid thing a woman has to offer, that is the injustice. Calling it independence excuses us from giving her anything better.
      defence: By all means offer her something better, and let her take it. Losing the income that she has does not bring that offer any closer.
      question: How is she better off without the option that she judged to be her best?
    - id: stigma
      label: shame and stigma
      claim: Calling women's choices degrading creates the stigma that puts them in danger.
      paraphrases:
        - The real harm comes from the shaming.
        - Push it into the shadows and women are less safe.
        - Sex workers can't go to the police if they're treated as criminals.
        - Saying cheerleaders demean themselves invites people to disrespect them.
      paths:
        - chain: '[SUBJECT] | - reduces | stigma | + enables | abuse'
          because: women can be open about what they do
          ends: bad
        - chain: '[SUBJECT] | + deepens | stigma | + enables | abuse'
          because: the women involved are marked out as damaged or shameful
          ends: bad
      impact: A woman who expects to be judged does not report what was done to her, and those who would hurt her know it.
      rebuttals:
        - kind: deny
          text: The danger comes from people who feel entitled to women's bodies. It does not come from the critics who point that out.
        - kind: shrink
          text: We can condemn those who profit without shaming a single woman. Criticising a sweatshop is no insult to its workers.
      defence: You cannot call what she does degrading and expect none of it to stick to her. She is the one that the neighbours and the police will see.
      question: Does a woman find it easier to ask for help after hearing her life called degrading?
    - id: self-expression
      label: pride and self-expression
      claim: Taking pride in her body does not make a woman an object.
      paraphrases:
        - It can be really empowering.
        - Nobody says men are objectified when they use their bodies.
        - Cheerleading is a serious sport that takes real skill.
        - A singer can dress sexily and still be in total control.
      paths:
        - chain: '[SUBJECT] | + encourages | self-expression | + builds | confidence'
          because: women can present themselves on their own terms
          ends: good
        - chain: '[SUBJECT] | + imposes | modesty norms | - restrict | women''s freedom'
          because: being seen is treated as a loss of worth
          ends: good
      impact: If a woman has to hide her body to have her mind respected, then the old rule about modesty has won after all.
      rebuttals:
        - kind: deny
          text: It is hardly self-expression when somebody else sets the look and judges the result. The pride lasts only as long as their approval.
        - kind: shrink
          text: Feeling empowered is real for the few who fit the ideal. It does nothing for the many who are measured against them.
      defence: Every performer has an audience to please, and we still call athletes and actors the authors of their work. I ask the same credit for her.
      question: Why is a man who is admired for his body still a whole person, if a woman is not?
    - id: singled-out
      label: singling out women's bodies
      claim: Everyone uses their body to get on, yet only women are policed for it.
      paraphrases:
        - It is a double standard.
        - It is work like any other work.
        - Nobody says that a male boxer is selling his body.
        - A shirtless actor is a star, but a topless model is a victim.
      paths:
        - chain: '[SUBJECT] | - challenges | double standards | - restrict | women''s freedom'
          because: women are judged by the same rules as men
          ends: good
        - chain: '[SUBJECT] | + reinforces | double standards | - restrict | women''s freedom'
          because: women must justify what men may simply do
          ends: good
      impact: Once a woman's body is treated as a special moral problem, everyone feels entitled to supervise her, from her clothes to her career.
      rebuttals:
        - kind: deny
          text: Using your body is different from being the thing that is consumed. A builder is paid for the wall, and nobody thinks that they have bought him.
        - kind: outweigh
          text: Women's bodies get more concern because women bear more of the harassment and violence. Ignoring that for the sake of symmetry protects nobody.
      defence: Athletes and dancers are paid precisely to be looked at, and we admire them. Where women face danger, go after those who endanger them.
      question: Would you object in the same way if a man were doing it?
second:
  text: A woman is a person, and never a product. When bodies are treated as things to be rated or bought, all women are seen as a little less than human.
  weighing:
    - The rewards go to a few, for a few years. The attitudes are met by every woman, all her life.
    - I put the woman with the fewest choices first. The one with many will still have others.
  points:
    - id: seen-as-objects
      label: how women are seen
      claim: Treating some women as objects changes how all women are treated.
      paraphrases:
        - It teaches men to see women as things.
        - It reduces women to their looks and feeds sexism.
        - Men who go to strip clubs bring that attitude back to the office.
        - Games that use women as decoration make harassment seem normal.
      paths:
        - chain: '[SUBJECT] | - challenges | objectification | + feeds | harassment'
          because: women are presented as people with wishes of their own
          ends: bad
        - chain: '[SUBJECT] | + normalises | objectification | + feeds | harassment'
          because: women are presented as existing for the pleasure of others
          ends: bad
      impact: It follows women who never took part into the street and the workplace, where they are looked at before they are listened to.
      rebuttals:
        - kind: deny
          text: Admiring someone's body does not stop you from seeing a person. Societies that keep women out of sight are not known for treating them as equals.
        - kind: turn
          text: Saying that some women's conduct gets other women mistreated shifts the blame. It belongs with whoever does the mistreating.
      defence: I blame those who sell the message, and never the women in it. Hiding women and displaying them both say that the body is what counts.
      question: Why would an attitude that is rehearsed for pleasure switch off everywhere else?
    - id: exploitation
      label: exploiting need
      claim: A market in women's bodies preys on those with the fewest options.
      paraphrases:
        - It's exploitation, not empowerment.
        - The people at the top get rich while vulnerable women get used.
        - Rich couples rent the wombs of poor women.
        - Demand for paid sex drives trafficking.
      paths:
        - chain: '[SUBJECT] | - curbs | exploitation | + inflicts | lasting trauma'
          because: there is less to be made from a woman's need
          ends: bad
        - chain: '[SUBJECT] | + rewards | exploitation | + inflicts | lasting trauma'
          because: those who pay hold more power than those who need the money
          ends: bad
      impact: The less a woman can afford to refuse, the more she is asked to put up with.
      rebuttals:
        - kind: turn
          text: A woman with few options is not helped by losing one. What protects her from being preyed on is rights, contracts and someone to complain to.
        - kind: shrink
          text: Some women are exploited in such markets, as people are on farms and in factories. That does not make every woman there a victim.
      defence: In other work, abuse is a fault in the business. Here the customer is paying for a say over her body, so the pressure on her limits is built in.
      question: If it is such a good option, why do so few women with other options take it?
    - id: body-image
      label: narrow beauty standards
      claim: Judging women by their bodies teaches girls that looks are their worth.
      paraphrases:
        - It sets impossible beauty standards.
        - Girls grow up thinking being pretty matters more than being clever.
        - Pageants push contestants into eating disorders.
        - Airbrushed models make teenagers want surgery.
      paths:
        - chain: '[SUBJECT] | - loosens | narrow beauty standards | - damage | girls'' self-esteem'
          because: girls see women valued for what they do
          ends: good
        - chain: '[SUBJECT] | + reinforces | narrow beauty standards | - damage | girls'' self-esteem'
          because: girls see which bodies win attention and reward
          ends: good
      impact: Years of attention that could have gone into anything else go into watching and correcting themselves.
      rebuttals:
        - kind: shrink
          text: Girls meet judgements about looks from family, friends and every phone. Any one source is a drop in that sea.
        - kind: deny
          text: Prizing beauty in one setting does not say that it is all a woman is worth. We celebrate sprinters without teaching children that only speed matters.
      defence: A slow child can leave the running track. A girl is entered in this contest everywhere she goes, and each source helps to keep it running.
      question: What does a ten-year-old girl learn from seeing which women get the applause?
    - id: not-for-sale
      label: what money should not buy
      claim: A person's body is not the kind of thing that should be traded.
      paraphrases:
        - Some things just shouldn't be for sale.
        - It's degrading to turn a human being into a commodity.
        - We don't let people sell kidneys, so why wombs?
        - Scoring women in swimsuits is like a cattle market.
      impact: Once something has a price, other people start to treat it as available, and a refusal as an opening bid.
      rebuttals:
        - kind: deny
          text: Nobody's body is handed over. A woman is paid for her time and effort, as a dancer or a labourer is, and she belongs to herself throughout.
        - kind: outweigh
          text: Your sense that the body should not be traded is a rule you may live by. It cannot outrank the judgement of the woman whose body it is.
      defence: We already treat the body as different. An employer may tell you to stack shelves, and may never tell you to undress.
      question: If it is a job like any other, could someone lose their benefits for turning it down?
    - id: raises-bar
      label: pressure on other women
      claim: When some women profit from being looked at, others are expected to follow.
      paraphrases:
        - One woman's choice becomes every woman's obligation.
        - It is not empowering if you can't succeed without it.
        - Female singers have to strip off to get a record deal.
        - Once some waitresses dress up for tips, they all have to.
      paths:
        - chain: '[SUBJECT] | - eases | pressure to display | - narrows | women''s choices'
          because: women can get ahead without putting their bodies on show
          ends: good
        - chain: '[SUBJECT] | + increases | pressure to display | - narrows | women''s choices'
          because: those who put their bodies on show get ahead of the rest
          ends: good
      impact: The woman who only wants to be good at her job finds that it now has a second requirement, which no man has to meet.
      rebuttals:
        - kind: deny
          text: One woman's choice to be looked at obliges nobody else. Women succeed in more styles today than they ever could under a code of modesty.
        - kind: turn
          text: Making each woman answer for what is expected of all the others is just another way to control her. Blame those who do the expecting.
      defence: I blame no woman for playing by the rules that she finds. I want to change a contest in which saying no means losing.
      question: What happens to the career of the woman who refuses?
