format: 1
id: lincoln-douglas
name: Lincoln-Douglas
preparation_minutes: 4
preparation_drawn: true
speeches:
  - {name: Affirmative Constructive, side: for, duty: case, minutes: 6}
  - {name: Negative's Cross-Examination, side: against, duty: questions, minutes: 3}
  - {name: Negative Constructive, side: against, duty: case, minutes: 7}
  - {name: Affirmative's Cross-Examination, side: for, duty: questions, minutes: 3}
  - {name: First Affirmative Rebuttal, side: for, duty: summary, minutes: 4}
  - {name: Negative Rebuttal, side: against, duty: summary, minutes: 6}
  - {name: Second Affirmative Rebuttal, side: for, duty: summary, minutes: 3}
