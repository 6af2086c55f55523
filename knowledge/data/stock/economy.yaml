format: 1
id: economy
points:
  - id: debt
    stance: con
    fits: [require, fund, policy]
    label: public debt
    claim: It adds to public debt that future taxpayers must repay.
    paraphrases:
      - We'd be borrowing money we don't have.
      - The deficit will balloon and our kids get the bill.
      - Higher pensions today go on the national credit card.
      - We'll be paying interest on that high-speed railway for decades.
    paths:
      - chain: '[SUBJECT] | + adds to | public debt | - squeezes | future services'
        because: politicians find borrowing easier than raising taxes
        ends: good
    impact: Interest is paid before any teacher or nurse is, by people who were too young to vote on the loan.
    rebuttals:
      - kind: turn
        text: Future taxpayers inherit the benefits along with the debt. Leaving them an unsolved problem is the more expensive legacy.
      - kind: shrink
        text: A state is not a household, and need not clear its debt by a set date. What matters is that the economy keeps pace with the interest.
    defence: Every government calls its spending an investment. The interest falls due whether or not the returns turn up.
    question: Who repays this, and when did they agree to?
